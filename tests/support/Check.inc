<?php

namespace Support;

/** Assertions on values that an --EXPECT-- section cannot hold. Each prints "ok: LABEL" or what was wrong. */
final class Check
{
    public static function same(string $label, mixed $expected, mixed $actual): void
    {
        self::report($label, $expected === $actual, var_export($expected, true), $actual);
    }

    public static function between(string $label, int|float $least, int|float $most, int|float $actual): void
    {
        self::report($label, $least <= $actual && $actual <= $most, "$least to $most", $actual);
    }

    public static function matches(string $label, string $pattern, string $actual): void
    {
        self::report($label, preg_match($pattern, $actual) === 1, $pattern, $actual);
    }

    /** The log is one line from the profiler, and that line has all these words. */
    public static function logged(string $label, Run $run, string ...$words): void
    {
        $log = $run->log();
        $holds = count($log) === 1
            && str_starts_with($log[0], 'profiler: ')
            && !array_filter($words, fn (string $word) => !str_contains($log[0], $word));
        self::report($label, $holds, 'one line "profiler: ..." with ' . implode(', ', $words), $log);
    }

    private static function report(string $label, bool $holds, string $expected, mixed $actual): void
    {
        echo $holds ? "ok: $label\n" : "FAILED: $label\nexpected: $expected\ngot: " . var_export($actual, true) . "\n";
    }
}
