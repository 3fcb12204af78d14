<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Application;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\ProfileFolder;
use Bench\SiteServer;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Support\Pyroscope;

/** How many recordings a second one `push` handles. */
final class Pushing extends Suite
{
    private const SAMPLED_REQUESTS = 600;
    private const TRACED_REQUESTS = 100;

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
        $table = new Table('Median (quartiles). The size is that of the largest request, unpacked.');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $application = new Application($workload);
            foreach (['sample' => self::SAMPLED_REQUESTS, 'profile' => self::TRACED_REQUESTS] as $mode => $count) {
                $site = new SiteServer(
                    $application->installation,
                    $this->runner->build,
                    $engine,
                    Contender::Phpprof,
                    ["profiler.mode=$mode"],
                );
                $folder = new ProfileFolder();
                for ($i = 0; $i < $count; $i++) {
                    $page = $application->pages[$i % count($application->pages)];
                    copy($site->request($page)->profile, "$folder->path/$i");
                }
                $table->add($workload, $engine, ['mode' => $mode] + $this->measure($folder->path, $count));
            }
        }
        $method = "One pass over phpprof files in the page cache, {$this->options->runs} runs, to a stand-in for "
            . "Pyroscope on loopback, which is written in PHP and whose time is included.";
        $this->printSection('Pushing', $method, $table);
    }

    /** @return array<string, string> */
    private function measure(string $folder, int $count): array
    {
        $server = new Pyroscope();
        $passes = [];

        // Under a new name, nothing has been sent yet.
        for ($i = 0; $i < $this->options->runs; $i++) {
            $passes[] = $this->runner->runTool('push', $folder, '--to', $server->url, '--name', "run$i");
            $requests = $server->take();
        }
        array_map(unlink(...), glob("$folder/.php-profiler-*"));
        $rates = array_map(fn (float $seconds): float => $count / $seconds, array_column($passes, 'wallSeconds'));
        return [
            'recordings' => (string) $count,
            'requests' => (string) count($requests),
            'recordings/s' => Statistics::describe($rates, '%.0f'),
            'size' => sprintf('%.0f KB', max(array_column($requests, 'bytes')) / 1e3),
            'peak RSS' => sprintf('%.0f MB', max(array_column($passes, 'peakRssBytes')) / 1e6),
        ];
    }
}
