<?php

declare(strict_types=1);

namespace Bench;

/** One execution of a workload. Its profile is deleted by the next. */
final class Run
{
    public readonly int $profileBytes;

    public function __construct(
        public readonly Contender $contender,
        public readonly Process $process,
        public readonly ?string $profile,
    ) {
        $this->profileBytes = $profile === null ? 0 : filesize($profile);
    }

    /**
     * @param list<self> $runs
     * @return list<float>
     */
    public static function seconds(array $runs): array
    {
        return array_map(static fn (self $run): float => $run->process->wallSeconds, $runs);
    }

    /** Throws if profiling changed what the workload printed. */
    public function requireOutputOf(self $unprofiled): void
    {
        [$actual, $expected] = [$this->process->output, $unprofiled->process->output];
        if ($expected === '' || $actual !== $expected) {
            throw new \RuntimeException("{$this->contender->label()} printed '$actual', and unprofiled '$expected'.");
        }
    }
}
