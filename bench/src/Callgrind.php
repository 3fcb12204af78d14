<?php

declare(strict_types=1);

namespace Bench;

/** Counts the instructions of a whole process. */
final class Callgrind
{
    public function __construct(private readonly Runner $runner, private readonly ?string $keepFolder)
    {
        if ($keepFolder !== null && !is_dir($keepFolder) && !mkdir($keepFolder, recursive: true)) {
            throw new \RuntimeException("Cannot create $keepFolder.");
        }
    }

    /**
     * @param list<Contender> $contenders
     * @return array<string, int> By contender, the unprofiled run included.
     */
    public function counts(Workload $workload, Engine $engine, array $contenders): array
    {
        $counts = [];
        $unprofiled = null;
        foreach ([Contender::Unprofiled, ...$contenders] as $contender) {
            [$run, $counts[$contender->value]] = $this->count($workload, $engine, $contender);
            $run->requireOutputOf($unprofiled ??= $run);
        }
        return $counts;
    }

    /** @return array{Run, int} */
    private function count(Workload $workload, Engine $engine, Contender $contender): array
    {
        $file = $this->keepFolder === null
            ? tempnam(sys_get_temp_dir(), 'callgrind.out.')
            : "$this->keepFolder/callgrind.out.$workload->name.$engine->value.$contender->value";
        try {
            $callgrind = ['valgrind', '--tool=callgrind', "--callgrind-out-file=$file"];
            $run = $this->runner->run($workload, $engine, $contender, wrapper: $callgrind);
            return [$run, CachegrindFile::summary($file)];
        } finally {
            if ($this->keepFolder === null) {
                unlink($file);
            }
        }
    }
}
