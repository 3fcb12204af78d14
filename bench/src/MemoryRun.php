<?php

declare(strict_types=1);

namespace Bench;

/** One execution of a workload in memory mode, or without the profiler. */
final class MemoryRun
{
    private function __construct(public readonly Process $process, public readonly ?int $liveBytes)
    {
    }

    /**
     * Throws unless a profiled run wrote one profile.
     *
     * @param ?list<string> $settings Null for an unprofiled run.
     */
    public static function of(Workload $workload, Engine $engine, ?array $settings): self
    {
        $build = Build::fromEnvironment();
        $folder = sys_get_temp_dir() . '/profiler-bench.' . bin2hex(random_bytes(6));
        $ours = ["extension=$build->extension", "profiler.output_dir=\"$folder\"", 'profiler.mode=memory'];
        $command = $build->command([
            ...$engine->settings($build),
            ...array_merge(...array_map($build->load(...), $workload->modules())),
            ...($settings === null ? [] : [...$ours, ...$settings]),
        ]);
        mkdir($folder, 0700);
        try {
            $process = Process::run([...$command, $workload->path()]);
            $totals = array_map(CachegrindFile::summary(...), glob("$folder/*"));
        } finally {
            array_map(unlink(...), glob("$folder/*"));
            rmdir($folder);
        }
        if (count($totals) !== (int) ($settings !== null)) {
            throw new \RuntimeException(sprintf('There are %d profiles of %s.', count($totals), $workload->name));
        }
        return new self($process, $totals[0] ?? null);
    }

    /** Throws if profiling changed what the workload printed. */
    public function requireOutputOf(self $unprofiled): void
    {
        [$actual, $expected] = [$this->process->output, $unprofiled->process->output];
        if ($expected === '' || $actual !== $expected) {
            throw new \RuntimeException("Memory mode printed '$actual', and an unprofiled run '$expected'.");
        }
    }
}
