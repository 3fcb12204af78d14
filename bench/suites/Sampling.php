<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\CachegrindFile;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\SampledRun;
use Bench\Sampler;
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
        $peers = $this->runner->available(Contender::Excimer);
        $samplers = [Sampler::Unprofiled, Sampler::Wall, Sampler::Waiting, ...($peers ? [Sampler::Excimer] : [])];
        $method = $this->options->countInstructions
            ? "Instructions of all threads, output included, from one run under Cachegrind; the kernel's work is not "
                . 'counted. Valgrind slows the program, so both samplers have their interval of 1 ms stretched by the '
                . 'same factor, to take about as many samples as they do natively. '
            : "Wall time of the whole process, output included: the least of {$this->options->runs} interleaved runs. "
                . 'Both samplers look every 1 ms of wall time. ';
        $table = new Table('What each adds to the unprofiled cost:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $table->add($workload, $engine, $this->options->countInstructions
                ? self::instructionCells($workload, $engine, $samplers)
                : $this->timeCells($workload, $engine, $samplers));
        }
        $this->printSection('The cost of sampling', $method . $this->runner->describe($peers), $table);
    }

    /**
     * @param list<Sampler> $samplers
     * @return array<string, string>
     */
    private function timeCells(Workload $workload, Engine $engine, array $samplers): array
    {
        $seconds = [];
        for ($round = 0; $round < $this->options->runs; $round++) {
            foreach ($samplers as $sampler) {
                $run = SampledRun::of($workload, $engine, $sampler);
                $run->requireOutputOf($unprofiled ??= $run);
                $seconds[$sampler->value] = min($seconds[$sampler->value] ?? INF, $run->process->wallSeconds);
            }
        }
        return ['unprofiled' => sprintf('%.1f ms', 1000 * $seconds['unprofiled'])] + self::addedCells($seconds);
    }

    /**
     * @param list<Sampler> $samplers The first is Unprofiled, which sets the interval for the others.
     * @return array<string, string>
     */
    private static function instructionCells(Workload $workload, Engine $engine, array $samplers): array
    {
        $native = SampledRun::of($workload, $engine, Sampler::Wall);
        $file = tempnam(sys_get_temp_dir(), 'cachegrind.out.');
        // Without fair scheduling, a timer's thread may never get its turn.
        $valgrind = ['valgrind', '--tool=cachegrind', '--cache-sim=no', '--fair-sched=yes'];
        $valgrind[] = "--cachegrind-out-file=$file";
        $intervalUs = SampledRun::INTERVAL_US;
        $counts = [];
        $samples = ["$native->samples natively"];
        try {
            foreach ($samplers as $sampler) {
                $run = SampledRun::of($workload, $engine, $sampler, $intervalUs, $valgrind);
                $run->requireOutputOf($native);
                $counts[$sampler->value] = CachegrindFile::summary($file);
                if ($sampler === Sampler::Unprofiled) {
                    $intervalUs = (int) (1e6 * $run->process->wallSeconds / $native->samples);
                } elseif ($sampler->writesProfile()) {
                    $samples[] = "$run->samples $sampler->value";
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
        $cells = array_map(static fn (float $percent): string => sprintf('%+.2f%%', $percent), $added);
        $ours = $added[Sampler::Wall->value];

        $cells['at most ' . self::SAMPLING_TARGET_PERCENT . '%']
            = Table::verdict($ours <= self::SAMPLING_TARGET_PERCENT);
        if (isset($added[Sampler::Excimer->value])) {
            $cells['at most Excimer'] = Table::verdict($ours <= $added[Sampler::Excimer->value]);
        }
        $cells['waiting under ' . self::WAITING_TARGET_PERCENT . '%']
            = Table::verdict($added[Sampler::Waiting->value] < self::WAITING_TARGET_PERCENT);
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
            foreach ($workload->name === 'shares-sleep' ? [Sampler::Wall, Sampler::Cpu] : [Sampler::Wall] as $sampler) {
                $run = SampledRun::of($workload, $engine, $sampler);
                $table->add($workload, $engine, self::shareCells($run, $sampler));
            }
        }
        $this->printSection('The accuracy of sampling', $method, $table);
    }

    /** @return array<string, string> */
    private static function shareCells(SampledRun $run, Sampler $sampler): array
    {
        [$firstLine, $secondLine, $timedShare] = json_decode($run->process->output, flags: JSON_THROW_ON_ERROR);
        [$first, $second] = [$run->costOfLine($firstLine), $run->costOfLine($secondLine)];
        $truth = $sampler === Sampler::Cpu ? 1 : $timedShare;
        $measured = fdiv($first, $first + $second);
        $adjusted = ($truth * $run->samples + 2) / ($run->samples + 4);
        $error = 2 * sqrt($adjusted * (1 - $adjusted) / ($run->samples + 4));
        return [
            'clock' => $sampler === Sampler::Cpu ? 'cpu' : 'wall',
            'samples' => (string) $run->samples,
            'true' => sprintf('%.1f%%', 100 * $truth),
            'measured' => sprintf('%.1f%%', 100 * $measured),
            'binomial error' => sprintf('%.1f', 100 * $error),
            'within it' => Table::verdict(abs($measured - $truth) <= $error),
        ];
    }
}
