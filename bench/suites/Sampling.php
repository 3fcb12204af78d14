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

/** What mode=sample costs, and how close its shares lie to the true ones. */
final class Sampling extends Suite
{
    private const COST_WORKLOADS = ['parser', 'twig'];
    private const SAMPLING_TARGET_PERCENT = 1;
    private const WAITING_TARGET_PERCENT = 0.5;

    public static function defaultEngines(Options $options): array
    {
        return $options->countInstructions ? [Engine::Plain] : [Engine::Plain, Engine::Jit];
    }

    public function workloads(): array
    {
        return [...self::COST_WORKLOADS, ...($this->options->countInstructions ? [] : Workload::names('shares-*'))];
    }

    public function report(array $workloads): void
    {
        $forCost = array_filter($workloads, static fn (Workload $w): bool => in_array($w->name, self::COST_WORKLOADS));
        $forAccuracy = array_diff_key($workloads, $forCost);
        if ($forCost !== []) {
            $this->reportCost(array_values($forCost));
        }
        if ($forAccuracy !== []) {
            $this->reportAccuracy(array_values($forAccuracy));
        }
    }

    /** @param list<Workload> $workloads */
    private function reportCost(array $workloads): void
    {
        $samplers = [Contender::Sample, Contender::SampleWaiting, ...$this->runner->available(Contender::Excimer)];
        $method = $this->options->countInstructions
            ? "Instructions of all threads, output included, from one run under Cachegrind; the kernel's work is not "
                . 'counted. Valgrind slows the program, so both samplers have their interval of 1 ms stretched by the '
                . 'same factor, to take about as many samples as they do natively. '
            : "Wall time of the whole process, output included: the median of {$this->options->runs} interleaved runs. "
                . 'Both samplers look every 1 ms of wall time. ';
        $table = new Table('What each adds to the unprofiled cost:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $table->add($workload, $engine, $this->options->countInstructions
                ? $this->instructionCells($workload, $engine, $samplers)
                : $this->timeCells($workload, $engine, $samplers));
        }
        $this->printSection('The cost of sampling', $method . $this->runner->describe($samplers), $table);
    }

    /**
     * @param list<Contender> $samplers
     * @return array<string, string>
     */
    private function timeCells(Workload $workload, Engine $engine, array $samplers): array
    {
        $median = static fn (array $runs): float => Statistics::median(Run::seconds($runs));
        $seconds = array_map($median, $this->runner->compare($workload, $engine, $samplers));
        return ['unprofiled' => sprintf('%.1f ms', 1000 * $seconds['unprofiled'])] + self::addedCells($seconds);
    }

    /**
     * @param list<Contender> $samplers
     * @return array<string, string>
     */
    private function instructionCells(Workload $workload, Engine $engine, array $samplers): array
    {
        $native = $this->runner->run($workload, $engine, Contender::Sample);
        $nativeSamples = Contender::Sample->countSamples($native->profile);
        $file = tempnam(sys_get_temp_dir(), 'cachegrind.out.');
        // Without fair scheduling, a timer's thread may never get its turn.
        $valgrind = ['valgrind', '--tool=cachegrind', '--cache-sim=no', '--fair-sched=yes'];
        $valgrind[] = "--cachegrind-out-file=$file";
        $intervalUs = Contender::SAMPLE_INTERVAL_US;
        $counts = [];
        $samples = ["$nativeSamples natively"];
        try {
            // The unprofiled run comes first, as it sets the interval for the others.
            foreach ([Contender::Unprofiled, ...$samplers] as $sampler) {
                $settings = Contender::intervalSettings($intervalUs);
                $run = $this->runner->run($workload, $engine, $sampler, $settings, $valgrind);
                $run->requireOutputOf($native);
                $counts[$sampler->value] = CachegrindFile::summary($file);
                if ($sampler === Contender::Unprofiled) {
                    $intervalUs = (int) (1e6 * $run->process->wallSeconds / $nativeSamples);
                } elseif ($sampler->profileCount() > 0) {
                    $samples[] = "{$sampler->countSamples($run->profile)} {$sampler->label()}";
                }
            }
        } finally {
            unlink($file);
        }
        return [
            'unprofiled' => sprintf('%.1f million', $counts['unprofiled'] / 1e6),
            'interval' => sprintf('%.1f ms', $intervalUs / 1000),
            'samples' => implode(', ', $samples),
        ] + self::addedCells($counts);
    }

    /**
     * @param array<string, int|float> $costs By sampler.
     * @return array<string, string>
     */
    private static function addedCells(array $costs): array
    {
        $added = array_map(static fn (int|float $cost): float => 100 * ($cost / $costs['unprofiled'] - 1), $costs);
        unset($added['unprofiled']);
        $cells = [];
        foreach ($added as $name => $percent) {
            $cells[Contender::from($name)->label()] = sprintf('%+.2f%%', $percent);
        }
        $ours = $added[Contender::Sample->value];

        $cells['at most ' . self::SAMPLING_TARGET_PERCENT . '%']
            = Table::verdict($ours <= self::SAMPLING_TARGET_PERCENT);
        if (isset($added[Contender::Excimer->value])) {
            $cells['at most Excimer'] = Table::verdict($ours <= $added[Contender::Excimer->value]);
        }
        $cells['waiting under ' . self::WAITING_TARGET_PERCENT . '%']
            = Table::verdict($added[Contender::SampleWaiting->value] < self::WAITING_TARGET_PERCENT);
        return $cells;
    }

    /** @param list<Workload> $workloads */
    private function reportAccuracy(array $workloads): void
    {
        $method = 'Each workload alternates between two lines, times them with hrtime() in the sampled run itself, and '
            . "prints the first one's share. Under the CPU clock, the true share of work against sleep is taken as "
            . '100%. The error is two binomial standard deviations (Agresti-Coull), which chance alone exceeds in at '
            . 'most one row in twenty. One run each, at 1 ms.' . $this->runner->describe([]);
        $table = new Table("The first line's share of both, calls included:");

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $samplers = [Contender::Sample, ...($workload->name === 'shares-sleep' ? [Contender::SampleCpu] : [])];
            foreach ($samplers as $sampler) {
                $table->add($workload, $engine, self::shareCells($this->runner->run($workload, $engine, $sampler)));
            }
        }
        $this->printSection('The accuracy of sampling', $method, $table);
    }

    /** @return array<string, string> */
    private static function shareCells(Run $run): array
    {
        [$firstLine, $secondLine, $timedShare] = json_decode($run->process->output, flags: JSON_THROW_ON_ERROR);
        $first = CachegrindFile::costOfLine($run->profile, $firstLine);
        $second = CachegrindFile::costOfLine($run->profile, $secondLine);
        $samples = $run->contender->countSamples($run->profile);
        $truth = $run->contender === Contender::SampleCpu ? 1 : $timedShare;
        $measured = fdiv($first, $first + $second);
        $adjusted = ($truth * $samples + 2) / ($samples + 4);
        $error = 2 * sqrt($adjusted * (1 - $adjusted) / ($samples + 4));
        return [
            'clock' => $run->contender === Contender::SampleCpu ? 'cpu' : 'wall',
            'samples' => (string) $samples,
            'true' => sprintf('%.1f%%', 100 * $truth),
            'measured' => sprintf('%.1f%%', 100 * $measured),
            'binomial error' => sprintf('%.1f', 100 * $error),
            'within it' => Table::verdict(abs($measured - $truth) <= $error),
        ];
    }
}
