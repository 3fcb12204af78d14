<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Application;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\SiteServer;
use Bench\Suite;
use Bench\Table;

/** What a worker keeps from one profiled request to the next. */
final class Retention extends Suite
{
    private const REQUESTS = 10_000;
    private const READINGS = [100, 1000, 5000, self::REQUESTS];
    private const MOST_GROWTH_BYTES = 1_000_000;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Opcache];
    }

    public function workloads(): array
    {
        return array_intersect(Application::available(), ['laravel']);
    }

    public function report(array $workloads): void
    {
        $method = "One worker of PHP-FPM profiles Laravel's pages in random order, and writes three formats of each.";
        $table = new Table("The worker's private memory after so many requests:");

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $application = new Application($workload);
            $servers = $application->serve($this->runner->build, $engine, [Contender::Mixed]);
            $bytes = self::measure($application, $servers['mixed']);
            $cells = ['unprofiled' => $servers['unprofiled']->privateBytes()] + $bytes;
            $cells = array_map(static fn (int $size): string => sprintf('%.1f MB', $size / 1e6), $cells);
            $isFlat = end($bytes) - reset($bytes) < self::MOST_GROWTH_BYTES;
            $table->add($workload, $engine, $cells + ['flat' => Table::verdict($isFlat)]);
        }
        $this->printSection('What a worker keeps', $method, $table);
    }

    /** @return array<string, int> */
    private static function measure(Application $application, SiteServer $server): array
    {
        $bytes = [];
        for ($count = 1; $count <= self::REQUESTS; $count++) {
            $server->request($application->pages[array_rand($application->pages)]);
            if (in_array($count, self::READINGS, true)) {
                $bytes['after ' . number_format($count)] = $server->privateBytes();
            }
        }
        return $bytes;
    }
}
