<?php

namespace Support;

/** Starts the PHP under test with the flags of the test run: the extension, opcache and the JIT carry over. */
final class Php
{
    /**
     * @param list<string> $arguments
     * @param array<string, string|int> $ini passed with -d, so PHP's INI syntax applies to the values
     * @param array<string, ?string> $env
     * @param list<string> $wrapper a command that is given PHP's command line to run
     */
    public static function start(
        array $arguments,
        array $ini = [],
        array $env = [],
        ?string $folder = null,
        float $timeoutSeconds = Process::TIMEOUT_SECONDS,
        array $wrapper = [],
        string $binary = PHP_BINARY,
    ): Process {
        // run-tests.php quotes its flags for a shell. "exec" keeps the process id.
        $command = ['/bin/sh', '-c', 'exec "$0" ' . getenv('TEST_PHP_EXTRA_ARGS') . ' "$@"', $binary];
        // Opcache would otherwise pass over scripts that were written a moment ago.
        foreach ($ini + ['opcache.file_update_protection' => 0] as $name => $value) {
            array_push($command, '-d', "$name=$value");
        }
        $env += ['PROFILER_MODE' => null, 'PROFILER_FAKE_CLOCK' => null];
        return new Process([...$wrapper, ...$command, ...$arguments], $folder, $env, $timeoutSeconds);
    }
}
