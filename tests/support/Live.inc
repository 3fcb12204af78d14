<?php

namespace Support;

/** `php-profiler stack` and `attach`, against processes that a test has started. */
final class Live
{
    public const SETTINGS = [
        'profiler.control' => 1,
        'profiler.mode' => 'sample,profile,memory',
        'profiler.start_with_request' => 'no',
    ];

    public static function start(string|int ...$arguments): Process
    {
        return new Process([Built::tool(), ...array_map(strval(...), $arguments)]);
    }

    public static function tool(string|int ...$arguments): Outcome
    {
        return self::start(...$arguments)->wait();
    }

    /** @return list<array<string, mixed>> what --json says of each process */
    public static function stacks(int $pid): array
    {
        $outcome = self::tool('stack', '--json', $pid);
        return json_decode($outcome->stdout, true)['processes'] ?? throw new Failure("No stack: $outcome->stderr");
    }

    /** @return list<string> the names of the process's frames, innermost first */
    public static function frames(int $pid): array
    {
        return array_column(self::stacks($pid)[0]['frames'], 'name');
    }

    /** Attaches, and reads the profile. */
    public static function attach(int $pid, string $mode, float $seconds = 0.1): Profile
    {
        $path = (new Scratch())->path . '/attached';
        $outcome = self::tool('attach', $pid, "--mode=$mode", "--seconds=$seconds", '-f', 'cachegrind', '-o', $path);
        return $outcome->status === 0 ? Cachegrind::read($path) : throw new Failure("No profile: $outcome->stderr");
    }

    /** How the tool ended and its last message, with N for each long number. */
    public static function refusal(string|int ...$arguments): string
    {
        $outcome = self::tool(...$arguments);
        $lines = explode("\n", trim($outcome->stderr));
        return "{$outcome->ending()}: " . preg_replace('/(?<=process |stack |out\.)\d+/', 'N', end($lines)) . "\n";
    }

    /** @return list<string> the names of the control sockets that the process has or had */
    public static function sockets(int $pid): array
    {
        preg_match_all("/@php-profiler\\.$pid\\.\\w+/", file_get_contents('/proc/net/unix'), $names);
        return array_unique($names[0]);
    }
}
