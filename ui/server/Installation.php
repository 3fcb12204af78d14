<?php

declare(strict_types=1);

namespace Profiler\Server;

/** One of this machine's PHP programs, as its ini files set it up. What a pool or a directory adds is not seen. */
final class Installation
{
    /** @param array<string, string> $facts The lines of phpinfo() that have a value. */
    private function __construct(public readonly string $program, private readonly array $facts)
    {
    }

    /** @return list<self> PHP-FPM if it is installed, and then the command line. */
    public static function all(): array
    {
        $version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        $names = ["php-fpm$version", 'php-fpm' . strtr($version, ['.' => '']), 'php-fpm'];
        $paths = array_map(fn (string $name): string => dirname(PHP_BINARY, 2) . "/sbin/$name", $names);

        return array_map(self::ask(...), [...array_slice(array_filter($paths, is_executable(...)), 0, 1), PHP_BINARY]);
    }

    /** Where profiles go: a folder that one of them names, or else the temporary one. */
    public static function folder(): string
    {
        $all = array_reverse(self::all());

        foreach (['profiler.output_dir', 'sys_temp_dir'] as $name) {
            foreach ($all as $installation) {
                if ($installation->fact($name) !== null) {
                    return $installation->fact($name);
                }
            }
        }
        return sys_get_temp_dir();
    }

    /** A setting, or another line of phpinfo(). */
    public function fact(string $name): ?string
    {
        return $this->facts[$name] ?? null;
    }

    private static function ask(string $program): self
    {
        // The question itself must leave no profile.
        $command = [$program, '-d', 'profiler.slower_than_ms=1000000', '-d', 'xdebug.mode=off', '-i'];
        $process = proc_open($command, [['null'], ['pipe', 'w'], ['null']], $pipes);
        $facts = [];

        while (($line = fgets($pipes[1])) !== false) {
            [$name, $value] = explode(' => ', rtrim($line)) + [1 => 'no value'];
            if (!in_array($value, ['no value', '(none)'], true)) {
                $facts[$name] ??= $value;
            }
        }
        proc_close($process);
        return new self($program, $facts);
    }
}
