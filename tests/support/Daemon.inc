<?php

namespace Support;

/** A server's master process and its workers, none of which outlives the test. */
final class Daemon
{
    /** Ends a wait that would be endless, and the server of a test that was killed. */
    private const LIFETIME_SECONDS = 120;

    public readonly Process $process;

    private static bool $limited = true;

    /**
     * @param list<string> $command
     * @param array<string, ?string> $env
     */
    public function __construct(array $command, array $env = [])
    {
        // Before Process registers its own, which would orphan the workers.
        register_shutdown_function($this->stop(...));
        // To timeout, 0 means never.
        $seconds = self::$limited ? self::LIFETIME_SECONDS : 0;
        // timeout also gives the server its own process group, all of which Apache signals when it stops.
        $this->process = new Process(
            ['timeout', '--kill-after=5', (string) $seconds, ...$command],
            env: $env + ['PHP_INI_SCAN_DIR' => '/nonexistent', 'PROFILER_MODE' => null, 'PROFILER_FAKE_CLOCK' => null],
            timeoutSeconds: self::$limited ? 2 * $seconds : INF,
        );
    }

    /** For benchmarks. Servers started from now on run until they are stopped, or until the script exits. */
    public static function liftTimeLimit(): void
    {
        self::$limited = false;
    }

    /** A loopback address whose port was free a moment ago. */
    public static function freeAddress(): string
    {
        return stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false);
    }

    public function master(): ?int
    {
        return self::children($this->process->pid)[0] ?? null;
    }

    /** @return list<int> sorted process ids */
    public function workers(): array
    {
        $master = $this->master();
        return $master === null ? [] : self::children($master);
    }

    /** Servers listen before they fork. */
    public function waitForWorkers(int $count): void
    {
        $this->process->waitUntil(fn () => count($this->workers()) >= $count, "starting $count workers");
    }

    public function stop(): void
    {
        $this->process->signal(SIGTERM);
        $this->process->waitForEnd();
    }

    private static function children(int $parent): array
    {
        $children = [];
        foreach (glob('/proc/[0-9]*/stat') as $path) {
            if (preg_match("/^(\\d+) \\(.*\\) [^Z] $parent /", (string) @file_get_contents($path), $match)) {
                $children[] = (int) $match[1];
            }
        }
        sort($children);
        return $children;
    }
}
