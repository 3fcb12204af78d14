<?php

namespace Support;

/** Runs programs that take heap snapshots, and asks `php-profiler heap` about them. */
final class HeapSnapshot
{
    /**
     * Runs a program whose snapshots go to the folder "out". It must be silent on stderr.
     *
     * @param array<string, string|int> $ini
     */
    public static function run(string $code, array $ini = []): Run
    {
        return (new Script($code))->ini($ini + ['profiler.mode' => 'off'])->withoutComparison()->run();
    }

    /** @return array<string, mixed> */
    public static function answer(string ...$arguments): array
    {
        $outcome = (new Process([Built::tool(), 'heap', '--json', ...$arguments]))->wait();
        if ($outcome->status !== 0) {
            throw new Failure("php-profiler heap ended with {$outcome->ending()}:\n$outcome->stderr");
        }
        return json_decode($outcome->stdout, true, flags: JSON_THROW_ON_ERROR);
    }

    /** Says how the holder's size compares with what emptying it gave back. */
    public static function agreement(array $holder, int $freedBytes): string
    {
        $isClose = abs($holder['retained_bytes'] - $freedBytes) <= $freedBytes / 10;
        return $isClose ? 'within 10%' : "{$holder['retained_bytes']} bytes, but $freedBytes were freed";
    }
}
