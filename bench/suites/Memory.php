<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\CachegrindFile;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Run;
use Bench\Statistics;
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
    /** For sizes, which hardly vary. */
    private const STEADY_RUNS = 3;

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
        $method = "Medians of {$this->options->runs} interleaved runs, with the quartiles in brackets. "
            . 'Time is the wall time of the whole process, output included, over that of the unprofiled run in the '
            . 'same round. Sampling is at 512 KB. The totals and peak RSS take at most ' . self::STEADY_RUNS . ' runs. '
            . 'worker-tenfold.php runs ten times the jobs of worker.php. '
            . $this->runner->describe(array_values(self::CONTENDERS));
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
        $seconds = self::measure($runs, static fn (Run $run): float => $run->process->wallSeconds);
        $cells = ['unprofiled' => sprintf('%.1f ms', 1000 * Statistics::median($seconds['unprofiled']))];
        foreach (self::TARGET_RATIOS as $name => $target) {
            $ratios = array_map(fdiv(...), $seconds[self::CONTENDERS[$name]->value], $seconds['unprofiled']);
            $cells += [
                $name => self::spread('%.3f', $ratios),
                "at most $target" => Table::verdict(Statistics::median($ratios) <= $target),
            ];
        }
        return $cells;
    }

    /** @return array<string, string> */
    private function totalCells(Workload $workload, Engine $engine): array
    {
        $settings = [
            'profiler.start_with_request=no',
            'auto_prepend_file="' . dirname(__DIR__) . '/peers/heap-growth.php"',
        ];
        $liveBytes = $grownBytes = $percents = [];
        for ($round = 0; $round < $this->steadyRounds(); $round++) {
            $run = $this->runner->run($workload, $engine, Contender::Memory, $settings);
            $liveBytes[] = CachegrindFile::summary($run->profile);
            $grownBytes[] = (int) strrchr($run->process->output, "\n");
            $percents[] = 100 * (fdiv($liveBytes[$round], $grownBytes[$round]) - 1);
        }
        $isClose = abs(Statistics::median($percents)) <= self::TARGET_ERROR_PERCENT;
        return [
            'memory_get_usage()' => sprintf('%d bytes', Statistics::median($grownBytes)),
            'live' => sprintf('%d bytes', Statistics::median($liveBytes)),
            'difference, %' => self::spread('%+.2f', $percents),
            'within ' . self::TARGET_ERROR_PERCENT . '%' => Table::verdict($isClose),
        ];
    }

    /** @return array<string, string> */
    private function footprintCells(Workload $workload, Engine $engine): array
    {
        $runner = $this->runner->weighing();
        $megabytes = self::measure(
            $runner->compare($workload, $engine, array_values(self::CONTENDERS), $this->steadyRounds()),
            static fn (Run $run): float => $run->process->peakRssBytes / 1e6,
        );
        $cells = ['unprofiled' => sprintf('%.1f MB', Statistics::median($megabytes['unprofiled']))];
        foreach (self::CONTENDERS as $name => $contender) {
            $cells["extra MB, $name"] = self::spread('%.1f', array_map(
                static fn (float $profiled, float $unprofiled): float => $profiled - $unprofiled,
                $megabytes[$contender->value],
                $megabytes['unprofiled'],
            ));
        }
        return $cells;
    }

    private function steadyRounds(): int
    {
        return min($this->options->runs, self::STEADY_RUNS);
    }

    /**
     * @param array<string, list<Run>> $runs By contender.
     * @param \Closure(Run): float $figureOf
     * @return array<string, list<float>>
     */
    private static function measure(array $runs, \Closure $figureOf): array
    {
        return array_map(static fn (array $rounds): array => array_map($figureOf, $rounds), $runs);
    }

    /** @param non-empty-list<float> $values */
    private static function spread(string $format, array $values): string
    {
        return vsprintf("$format ($format to $format)", array_map(
            static fn (int $percent): float => Statistics::percentile($values, $percent),
            [50, 25, 75],
        ));
    }
}
