<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Engine;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** Whether the profiler's memory and its file grow with the length of a run. */
final class Footprint extends Suite
{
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
            . "{$this->options->runs} interleaved runs. " . $this->runner->describe([Contender::Profile]);
        $table = new Table('Peak RSS, and the size of the profile:');
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $table->add($workload, $engine, $this->measure($workload, $engine));
        }
        $this->printSection('Footprint', $method, $table);
    }

    /** @return array<string, string> */
    private function measure(Workload $workload, Engine $engine): array
    {
        $unprofiled = $profiled = [];
        foreach ($this->runner->interleave($workload, $engine, [Contender::Profile]) as $run) {
            if ($run->contender === Contender::Unprofiled) {
                $unprofiled[] = $run;
            } else {
                $run->requireOutputOf($unprofiled[0]);
                $profiled[] = $run;
            }
        }
        $baseBytes = self::median(array_column(array_column($unprofiled, 'process'), 'peakRssBytes'));
        $profiledBytes = self::median(array_column(array_column($profiled, 'process'), 'peakRssBytes'));
        return [
            'unprofiled' => sprintf('%.1f MB', $baseBytes / 1e6),
            'extra with mode=profile' => sprintf('%.1f MB', ($profiledBytes - $baseBytes) / 1e6),
            'profile' => self::median(array_column($profiled, 'profileBytes')) . ' bytes',
        ];
    }

    /** @param non-empty-list<int> $values */
    private static function median(array $values): int
    {
        sort($values);
        return $values[intdiv(count($values), 2)];
    }
}
