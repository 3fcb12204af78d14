<?php

namespace Support;

/** What one of php-profiler's commands reports. */
final class Report
{
    /** Fails unless the command succeeds. */
    public static function json(string ...$arguments): array
    {
        $outcome = (new Process([Built::tool(), ...$arguments, '--json']))->wait();
        if ($outcome->status !== 0) {
            throw new Failure("php-profiler $arguments[0] ended with {$outcome->ending()}:\n$outcome->stderr");
        }
        return json_decode($outcome->stdout, true, flags: JSON_THROW_ON_ERROR);
    }
}
