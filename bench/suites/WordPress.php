<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\AddedTime;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\WordPressServer;
use Bench\Workload;
use Support\Daemon;
use Support\WordPress as Installation;

/** What each mode costs a real page, where first calls and writing the file weigh more than in a long run. */
final class WordPress extends Suite
{
    private const ADDED_TIME_TARGET = 0.5;
    private const REQUESTS_PER_RUN = 10;
    /** Xdebug gets one round in this many. */
    private const XDEBUG_STRIDE = 5;
    private const WARM_UP_ROUNDS = 3;
    private const LOW_PERCENTILE = 10;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Opcache];
    }

    public function workloads(): array
    {
        return [Workload::WORDPRESS];
    }

    public function report(array $workloads): void
    {
        if (!getenv('PROFILER_TEST_WORDPRESS')) {
            fwrite(STDERR, "Leaving out WordPress: only the system's PHP has PHP-FPM and mysqli\n");
            return;
        }
        $contenders = $this->runner->available(
            Contender::Off,
            Contender::Waiting,
            Contender::Profile,
            Contender::Details,
            Contender::Sample,
            Contender::Memory,
            Contender::MemorySampled,
            Contender::Native,
            Contender::Tideways,
            Contender::Xdebug,
            Contender::Excimer,
        );
        $rounds = self::REQUESTS_PER_RUN * $this->options->runs;
        $method = "The front page of Debian's WordPress with 20 posts on MariaDB. Each contender has its own nginx and "
            . 'one warm worker of PHP-FPM, and they take turns in shuffled order: '
            . "$rounds requests each (" . intdiv($rounds, self::XDEBUG_STRIDE) . ' for Xdebug). A time runs from '
            . 'connecting to the end of the response. Every profile was complete by then, and every body was the '
            . 'unprofiled one. The tracers record time and memory, and the samplers look every 1 ms. "Not triggered" '
            . 'has mode=profile. ' . $this->runner->describe($contenders);
        $times = new Table('Time per request, and its ratio to the unprofiled time; the median size of a profile:');
        $added = new Table(AddedTime::CAPTION);

        Daemon::liftTimeLimit();
        $installation = new Installation();
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $servers = $this->startServers($installation, $engine, [Contender::Unprofiled, ...$contenders]);
            $requests = self::measure($servers, $rounds);
            unset($servers);

            $seconds = self::secondsByStatistic($requests);
            foreach ($requests as $name => $ofOne) {
                $times->add($workload, $engine, self::timeCells(Contender::from($name), $seconds, $ofOne));
            }
            foreach (isset($requests['profile'], $requests['tideways']) ? $seconds : [] as $statistic => $ofEach) {
                $cells = AddedTime::cells($ofEach, self::ADDED_TIME_TARGET);
                $added->add($workload, $engine, ['by' => $statistic] + $cells);
            }
        }
        $installation->database->stop();
        $this->printSection('WordPress', $method, $times, $added);
    }

    /**
     * @param list<Contender> $contenders
     * @return array<string, WordPressServer> By contender.
     */
    private function startServers(Installation $installation, Engine $engine, array $contenders): array
    {
        $servers = [];
        foreach ($contenders as $contender) {
            $servers[$contender->value] = new WordPressServer($installation, $this->runner->build, $engine, $contender);
            self::exitOnInterruption();
            $servers[$contender->value]->requireSetUp($engine);
        }
        return $servers;
    }

    /** Ctrl-C does not reach the servers, and only an orderly exit stops them. Starting one resets the handlers. */
    private static function exitOnInterruption(): void
    {
        pcntl_async_signals(true);
        foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
            pcntl_signal($signal, static fn (): never => exit(128 + $signal));
        }
    }

    /**
     * @param array<string, WordPressServer> $servers
     * @return array<string, list<array{seconds: float, profileBytes: int}>> By contender.
     */
    private static function measure(array $servers, int $rounds): array
    {
        $page = $servers['unprofiled']->timeRequest()['body'];
        if (!str_contains($page, '</html>')) {
            throw new \RuntimeException("WordPress gave no whole page:\n$page");
        }
        $names = array_keys($servers);
        $requests = array_fill_keys($names, []);
        for ($round = -self::WARM_UP_ROUNDS; $round < $rounds; $round++) {
            shuffle($names);
            foreach ($names as $name) {
                if ($name === Contender::Xdebug->value && $round > 0 && $round % self::XDEBUG_STRIDE !== 0) {
                    continue;
                }
                $request = $servers[$name]->timeRequest();
                if ($request['body'] !== $page) {
                    throw new \RuntimeException(Contender::from($name)->label() . ' changed the page.');
                }
                unset($request['body']);
                if ($round >= 0) {
                    $requests[$name][] = $request;
                }
            }
        }
        return $requests;
    }

    /**
     * A low percentile leaves out the machine's slow spells, which move the median.
     *
     * @param array<string, list<array{seconds: float}>> $requests
     * @return array<string, array<string, float>> By the statistic's name, then by contender.
     */
    private static function secondsByStatistic(array $requests): array
    {
        $seconds = [];
        foreach ($requests as $name => $ofOne) {
            $times = array_column($ofOne, 'seconds');
            $seconds['median'][$name] = Statistics::median($times);
            $seconds[self::LOW_PERCENTILE . 'th percentile'][$name]
                = Statistics::percentile($times, self::LOW_PERCENTILE);
        }
        return $seconds;
    }

    /**
     * @param array<string, array<string, float>> $seconds
     * @param list<array{profileBytes: int}> $requests
     * @return array<string, string>
     */
    private static function timeCells(Contender $contender, array $seconds, array $requests): array
    {
        $cells = ['contender' => $contender->label()];
        foreach ($seconds as $statistic => $ofEach) {
            $own = $ofEach[$contender->value];
            $cells[$statistic] = sprintf('%.1f ms (%.2f)', 1000 * $own, $own / $ofEach['unprofiled']);
        }
        $bytes = Statistics::median(array_column($requests, 'profileBytes'));
        return $cells + ['profile' => $contender->writesProfile() ? number_format($bytes / 1e3) . ' KB' : 'none'];
    }
}
