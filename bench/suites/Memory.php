<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\CachegrindFile;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Run;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** What mode=memory costs, and whether its total agrees with PHP's. */
final class Memory extends Suite
{
    private const COST_WORKLOADS = ['parser', 'twig'];
    private const CONTENDERS = ['exact' => Contender::Memory, 'sampled' => Contender::MemorySampled];
    private const TARGET_RATIOS = ['exact' => 1.6, 'sampled' => 1.05];
    private const TARGET_ERROR_PERCENT = 1;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return [...self::COST_WORKLOADS, 'worker', 'worker-tenfold'];
    }

    public function report(array $workloads): void
    {
        $method = "Wall time of the whole process, output included: the least of {$this->options->runs} interleaved "
            . 'runs. Sampling is at 512 KB. The totals and peak RSS are from one run each. worker-tenfold.php runs '
            . 'ten times the jobs of worker.php. ' . $this->runner->describe(array_values(self::CONTENDERS));
        $time = new Table('Time, as a multiple of the unprofiled run:');
        $totals = new Table("Exact mode's live total, against the growth of memory_get_usage():");
        $footprint = new Table('Peak RSS:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            if (in_array($workload->name, self::COST_WORKLOADS, true)) {
                $time->add($workload, $engine, $this->timeCells($workload, $engine));
                $totals->add($workload, $engine, $this->totalCells($workload, $engine));
            } else {
                $footprint->add($workload, $engine, $this->footprintCells($workload, $engine));
            }
        }
        $this->printSection('Memory mode', $method, $time, $totals, $footprint);
    }

    /** @return array<string, string> */
    private function timeCells(Workload $workload, Engine $engine): array
    {
        $runs = $this->runner->compare($workload, $engine, array_values(self::CONTENDERS));
        $seconds = array_map(Run::leastSeconds(...), $runs);
        $cells = ['unprofiled' => sprintf('%.1f ms', 1000 * $seconds['unprofiled'])];
        foreach (self::TARGET_RATIOS as $name => $target) {
            $ratio = $seconds[self::CONTENDERS[$name]->value] / $seconds['unprofiled'];
            $cells += [$name => sprintf('%.2f', $ratio), "at most $target" => Table::verdict($ratio <= $target)];
        }
        return $cells;
    }

    /** @return array<string, string> */
    private function totalCells(Workload $workload, Engine $engine): array
    {
        $prepend = 'auto_prepend_file="' . dirname(__DIR__) . '/peers/heap-growth.php"';
        $run = $this->runner->run($workload, $engine, Contender::Memory, ['profiler.start_with_request=no', $prepend]);
        $liveBytes = CachegrindFile::summary($run->profile);
        $grownBytes = (int) strrchr($run->process->output, "\n");
        $percent = 100 * (fdiv($liveBytes, $grownBytes) - 1);
        return [
            'memory_get_usage()' => "$grownBytes bytes",
            'live' => "$liveBytes bytes",
            'difference' => sprintf('%+.2f%%', $percent),
            'within ' . self::TARGET_ERROR_PERCENT . '%' => Table::verdict(abs($percent) <= self::TARGET_ERROR_PERCENT),
        ];
    }

    /** @return array<string, string> */
    private function footprintCells(Workload $workload, Engine $engine): array
    {
        $megabytes = array_map(
            static fn (array $runs): float => $runs[0]->process->peakRssBytes / 1e6,
            $this->runner->compare($workload, $engine, array_values(self::CONTENDERS), rounds: 1),
        );
        return [
            'unprofiled' => sprintf('%.1f MB', $megabytes['unprofiled']),
            'extra, exact' => sprintf('%.1f MB', $megabytes['memory'] - $megabytes['unprofiled']),
            'extra, sampled' => sprintf('%.1f MB', $megabytes['memory-sampled'] - $megabytes['unprofiled']),
        ];
    }
}
