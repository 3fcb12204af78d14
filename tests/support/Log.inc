<?php

namespace Support;

/** PHP's error log, or the stderr that stands in for it. */
final class Log
{
    /** Leaves out the warning that every profiled process prints on an older patch release of PHP. */
    public static function read(string $path): string
    {
        return preg_replace('/^.*profiler: .* has known crashes .*\n/m', '', file_get_contents($path));
    }
}
