<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\CachegrindFile;
use Bench\Contender;
use Bench\Engine;
use Bench\Run;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** Instruction counts, which show a change of one percent that wall time would bury in noise. */
final class Instructions extends Suite
{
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

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            [$unprofiled, $baseline] = $this->count($workload, $engine, Contender::Unprofiled);
            $cells = ['unprofiled' => sprintf('%.2f', $baseline / 1e6)];
            foreach ($contenders as $contender) {
                [$run, $count] = $this->count($workload, $engine, $contender);
                $run->requireOutputOf($unprofiled);
                $cells[$contender->label()] = sprintf('%.2f (%.4f)', $count / 1e6, $count / $baseline);
            }
            $table->add($workload, $engine, $cells);
        }
        $this->printSection('Instructions', $method, $table);
    }

    /** @return array{Run, int} */
    private function count(Workload $workload, Engine $engine, Contender $contender): array
    {
        $folder = $this->options->keepFolder;
        if ($folder !== null && !is_dir($folder) && !mkdir($folder, recursive: true)) {
            throw new \RuntimeException("Cannot create $folder.");
        }
        $file = $folder === null
            ? tempnam(sys_get_temp_dir(), 'callgrind.out.')
            : "$folder/callgrind.out.$workload->name.$engine->value.$contender->value";
        try {
            $callgrind = ['valgrind', '--tool=callgrind', "--callgrind-out-file=$file"];
            return [$this->runner->run($workload, $engine, $contender, $callgrind), CachegrindFile::summary($file)];
        } finally {
            if ($folder === null) {
                unlink($file);
            }
        }
    }
}
