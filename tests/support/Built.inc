<?php

namespace Support;

/** What the build made. scripts/test names the files; `make test` runs in the folder that holds them. */
final class Built
{
    public static function extension(): string
    {
        return getenv('PROFILER_TEST_EXTENSION') ?: getcwd() . '/modules/profiler.so';
    }

    public static function tool(): string
    {
        return getenv('PROFILER_TEST_TOOL') ?: getcwd() . '/php-profiler';
    }

    /** @param string $feature a row of phpinfo() */
    public static function has(string $feature): bool
    {
        ob_start();
        (new \ReflectionExtension('profiler'))->info();
        return str_contains(ob_get_clean(), "\n$feature => available\n");
    }
}
