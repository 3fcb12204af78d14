<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Engine;
use Bench\Run;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** Whether the profiler's memory and its file grow with the length of a run. */
final class Footprint extends Suite
{
    /** Peak memory hardly varies, and the longer workload takes seconds. */
    private const MOST_RUNS = 3;

    public function workloads(): array
    {
        return ['worker', 'worker-tenfold'];
    }

    public function report(array $workloads): void
    {
        if ($this->runner->available(Contender::Profile) === []) {
            return;
        }
        $method = 'A worker whose every job makes closures, rebinds them, and runs an eval, an include, generators and '
            . 'a fiber. worker-tenfold.php runs ten times the jobs of worker.php. Each figure is the median of '
            . "{$this->runs()} interleaved runs. " . $this->runner->describe([Contender::Profile]);
        $table = new Table('Peak RSS, and the size of the profile:');
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $table->add($workload, $engine, $this->measure($workload, $engine));
        }
        $this->printSection('Footprint', $method, $table);
    }

    private function runs(): int
    {
        return min($this->options->runs, self::MOST_RUNS);
    }

    /** @return array<string, string> */
    private function measure(Workload $workload, Engine $engine): array
    {
        $runs = $this->runner->weighing()->compare($workload, $engine, [Contender::Profile], $this->runs());
        $baseBytes = self::medianRssBytes($runs['unprofiled']);
        $profiledBytes = self::medianRssBytes($runs['profile']);
        return [
            'unprofiled' => sprintf('%.1f MB', $baseBytes / 1e6),
            'extra with mode=profile' => sprintf('%.1f MB', ($profiledBytes - $baseBytes) / 1e6),
            'profile' => sprintf('%d bytes', Statistics::median(array_column($runs['profile'], 'profileBytes'))),
        ];
    }

    /** @param non-empty-list<Run> $runs */
    private static function medianRssBytes(array $runs): float
    {
        return Statistics::median(array_map(static fn (Run $run): int => $run->process->peakRssBytes, $runs));
    }
}
