<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Callgrind;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Suite;
use Bench\Table;

/** Instruction counts, which show a change of one percent that wall time would bury in noise. */
final class Instructions extends Suite
{
    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['calls', 'parser', 'twig'];
    }

    public function report(array $workloads): void
    {
        $contenders = $this->runner->available(Contender::Off);
        if ($this->runner->available(Contender::Profile, Contender::Uncompensated) !== []) {
            $contenders[] = Contender::Uncompensated;
        }
        $method = 'Instructions of the whole process, from one run under Callgrind. The profiled run has mode=profile '
            . 'and compensate=0, as calibration depends on the clock. ' . $this->runner->describe($contenders);
        $table = new Table('Millions of instructions, and the ratio to the unprofiled count:');
        $callgrind = new Callgrind($this->runner, $this->options->keepFolder);

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $counts = $callgrind->counts($workload, $engine, $contenders);
            $baseline = $counts['unprofiled'];
            $cells = ['unprofiled' => sprintf('%.2f', $baseline / 1e6)];
            foreach ($contenders as $contender) {
                $count = $counts[$contender->value];
                $cells[$contender->label()] = sprintf('%.2f (%.4f)', $count / 1e6, $count / $baseline);
            }
            $table->add($workload, $engine, $cells);
        }
        $this->printSection('Instructions', $method, $table);
    }
}
