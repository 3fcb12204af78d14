<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\AddedTime;
use Bench\Application;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\SiteServer;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;

/** What each mode and format costs a real page, where first calls and writing the file weigh more than in a script. */
final class Sites extends Suite
{
    /** The most that we may add, as a fraction of what tideways_xhprof adds. The floors have none. */
    private const ADDED_TIME_TARGETS =
        ['clocks' => null, 'unwritten' => null, 'profile' => 0.33, 'phpprof' => 0.4, 'pprof' => 0.6];
    private const PASSES_PER_RUN = 5;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Opcache];
    }

    public function workloads(): array
    {
        return Application::available();
    }

    public function report(array $workloads): void
    {
        $contenders = $this->runner->available(
            Contender::Off,
            Contender::IdleObserver,
            Contender::Waiting,
            Contender::Clocks,
            Contender::Unwritten,
            Contender::Profile,
            Contender::Phpprof,
            Contender::Pprof,
            Contender::Details,
            Contender::Sample,
            Contender::Memory,
            Contender::MemorySampled,
            Contender::Native,
            Contender::Tideways,
            Contender::Xdebug,
            Contender::Excimer,
        );
        $method = Application::DESCRIPTION . "A time is all the worker's processor time, also after the response. "
            . 'A run asks for each page ' . self::PASSES_PER_RUN . ' times, and '
            . "its time is the mean of the pages' medians. Figures are medians (and quartiles) of "
            . "{$this->options->runs} runs, and of " . Contender::Xdebug->runs($this->options) . ' for Xdebug. The '
            . 'tracers record time and memory, and the samplers look every 1 ms. '
            . $this->runner->describe($contenders);
        $times = new Table('Time per request, its ratio to the unprofiled time, and the size of a profile:');
        $added = new Table(AddedTime::CAPTION);

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $application = new Application($workload);
            $servers = $application->serve($this->runner->build, $engine, $contenders);
            [$seconds, $bytes] = $this->measure($application, $servers);
            unset($servers, $application);

            foreach ($seconds as $name => $ofOne) {
                $size = isset($bytes[$name]) ? number_format(Statistics::median($bytes[$name]) / 1e3) . ' KB' : '';
                $times->add($workload, $engine, [
                    'contender' => Contender::from($name)->label(),
                    'time' => sprintf('%.1f ms', 1000 * Statistics::median($ofOne)),
                    'ratio' => Statistics::describe(Statistics::ratios($ofOne, $seconds['unprofiled']), '%.2f'),
                    'profile' => $size,
                ]);
            }
            $targets = isset($seconds['tideways']) ? array_intersect_key(self::ADDED_TIME_TARGETS, $seconds) : [];
            foreach ($targets as $name => $target) {
                $added->add($workload, $engine, AddedTime::cells($seconds, Contender::from($name), $target));
            }
        }
        $this->printSection('Sites', $method, $times, $added);
    }

    /**
     * @param array<string, SiteServer> $servers
     * @return array{array<string, list<float>>, array<string, list<int>>} Each run's seconds and each profile's bytes.
     */
    private function measure(Application $application, array $servers): array
    {
        $seconds = array_fill_keys(array_keys($servers), []);
        $bytes = [];
        for ($run = 0; $run < $this->options->runs; $run++) {
            $takesPart = fn (string $name): bool => $run < Contender::from($name)->runs($this->options);
            $taking = array_filter($servers, $takesPart, ARRAY_FILTER_USE_KEY);
            $byPage = [];
            for ($pass = 0; $pass < self::PASSES_PER_RUN; $pass++) {
                foreach ($application->pass($taking) as $name => $request) {
                    $byPage[$name][$request->page][] = $request->processorSeconds;
                    if ($request->profile !== null) {
                        $bytes[$name][] = filesize($request->profile);
                    }
                }
            }
            foreach ($byPage as $name => $pages) {
                $seconds[$name][] = array_sum(array_map(Statistics::median(...), $pages)) / count($pages);
            }
        }
        return [$seconds, $bytes];
    }
}
