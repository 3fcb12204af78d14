<?php

declare(strict_types=1);

namespace Bench;

/** One execution of a workload under a sampler. */
final class SampledRun
{
    public const INTERVAL_US = 1000;

    private function __construct(
        public readonly Process $process,
        public readonly string $profile,
        public readonly int $samples,
    ) {
    }

    /**
     * Throws unless the sampler did its job.
     *
     * @param list<string> $wrapper A command that runs PHP, such as valgrind.
     */
    public static function of(
        Workload $workload,
        Engine $engine,
        Sampler $sampler,
        int $intervalUs = self::INTERVAL_US,
        array $wrapper = [],
    ): self {
        $build = Build::fromEnvironment();
        $folder = sys_get_temp_dir() . '/profiler-bench.' . bin2hex(random_bytes(6));
        mkdir($folder, 0700);
        try {
            $command = $build->command([
                ...$engine->settings($build),
                ...array_merge(...array_map($build->load(...), $workload->modules())),
                ...$sampler->settings($build, $folder, $intervalUs),
            ]);
            $process = self::execute([...$wrapper, ...$command, $workload->path()], $sampler);
            $profile = implode(array_map(file_get_contents(...), glob("$folder/*")));
        } finally {
            array_map(unlink(...), glob("$folder/*"));
            rmdir($folder);
        }
        $samples = $sampler->countSamples($profile);
        if ($samples > 0 !== $sampler->writesProfile()) {
            throw new \RuntimeException("'$sampler->value' took $samples samples of $workload->name.");
        }
        return new self($process, $profile, $samples);
    }

    /**
     * Excimer 1.0 now and then aborts, when a late tick meets its module's shutdown. That run is repeated.
     *
     * @param list<string> $command
     */
    private static function execute(array $command, Sampler $sampler, int $triesLeft = 5): Process
    {
        try {
            return Process::run($command);
        } catch (\RuntimeException $error) {
            if ($sampler !== Sampler::Excimer || !$triesLeft || !str_contains($error->getMessage(), 'pthread_mutex')) {
                throw $error;
            }
            fwrite(STDERR, "Excimer aborted at shutdown; repeating that run\n");
            return self::execute($command, $sampler, $triesLeft - 1);
        }
    }

    /** Throws if sampling changed what the workload printed. */
    public function requireOutputOf(self $unprofiled): void
    {
        [$actual, $expected] = [$this->process->output, $unprofiled->process->output];
        if ($expected === '' || $actual !== $expected) {
            throw new \RuntimeException("A sampled run printed '$actual', and an unprofiled one '$expected'.");
        }
    }

    /** The self and call costs on one line of the workload, which must be a single file. */
    public function costOfLine(int $line): int
    {
        preg_match_all("/^$line (\\d+)$/m", $this->profile, $costs);
        return (int) array_sum($costs[1]);
    }
}
