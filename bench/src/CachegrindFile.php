<?php

declare(strict_types=1);

namespace Bench;

/** Reads the first cost column of a cachegrind file, a line at a time: Xdebug's files reach 200 MB. */
final class CachegrindFile
{
    /** @return array<string, int> The sum of the call records that lead to each function. */
    public static function inclusiveCosts(string $path): array
    {
        $file = self::open($path);
        $names = [];
        $costs = [];
        $callee = null;
        while (($line = fgets($file)) !== false) {
            if (str_starts_with($line, 'calls=')) {
                $costs[$callee] = ($costs[$callee] ?? 0) + (int) explode(' ', (string) fgets($file))[1];
            } elseif (preg_match('/^(c?)fn=\((\d+)\)(?: (.*))?/', $line, $match)) {
                $names[$match[2]] ??= $match[3] ?? throw new \RuntimeException("$path uses an undefined name: $line");
                $callee = $match[1] === 'c' ? $names[$match[2]] : null;
            }
        }
        return $costs;
    }

    /** The self and call costs on one line, in a profile of a single source file. */
    public static function costOfLine(string $path, int $number): int
    {
        $file = self::open($path);
        $cost = 0;
        while (($line = fgets($file)) !== false) {
            $cost += preg_match("/^$number (\\d+)$/", $line, $match) ? (int) $match[1] : 0;
        }
        return $cost;
    }

    public static function summary(string $path): int
    {
        $file = self::open($path);
        while (($line = fgets($file)) !== false) {
            if (preg_match('/^summary: (\d+)/', $line, $match)) {
                return (int) $match[1];
            }
        }
        throw new \RuntimeException("$path has no summary line.");
    }

    /** @return resource */
    private static function open(string $path): mixed
    {
        return fopen($path, 'r') ?: throw new \RuntimeException("Cannot read $path.");
    }
}
