<?php

declare(strict_types=1);

namespace Bench;

/** A finished child process and what it cost. */
final class Process
{
    private function __construct(
        public readonly int $pid,
        public readonly string $output,
        public readonly float $wallSeconds,
        public readonly ?int $peakRssBytes,
    ) {
    }

    /**
     * Throws unless the command succeeds.
     *
     * @param list<string> $command
     */
    public static function run(array $command): self
    {
        [$output, $errors] = [tmpfile(), tmpfile()];
        // Variables such as PROFILER_MODE and XDEBUG_MODE would override the settings under measurement.
        $environment = ['PATH' => (string) getenv('PATH')];

        $startNs = hrtime(true);
        $process = proc_open($command, [['file', '/dev/null', 'r'], $output, $errors], $pipes, null, $environment);
        $pid = $process === false ? -1 : pcntl_wait($status);
        $wallSeconds = (hrtime(true) - $startNs) / 1e9;

        if ($pid <= 0 || $status !== 0) {
            $printed = self::contents($output) . self::contents($errors);
            throw new \RuntimeException('This command failed: ' . implode(' ', $command) . "\n$printed");
        }
        return new self($pid, self::contents($output), $wallSeconds, null);
    }

    /**
     * As run(), with the peak memory. A child's peak starts at its parent's size, even across exec, so GNU time
     * stands between. The pid is its own, and it adds a millisecond or two, which would shrink a ratio of times.
     *
     * @param list<string> $command
     */
    public static function weigh(array $command): self
    {
        $kibibytes = tmpfile();
        $timed = self::run(['time', '--format=%M', '--output=' . stream_get_meta_data($kibibytes)['uri'], ...$command]);
        return new self($timed->pid, $timed->output, $timed->wallSeconds, 1024 * (int) self::contents($kibibytes));
    }

    /** @param resource $file */
    private static function contents(mixed $file): string
    {
        rewind($file);
        return stream_get_contents($file);
    }
}
