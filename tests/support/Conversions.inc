<?php

namespace Support;

/** Compares what `php-profiler convert` makes of phpprof files with what the extension wrote beside them. */
final class Conversions
{
    /** For profiler.format. */
    public const FORMATS = 'phpprof,cachegrind,kcachegrind,webgrind,pprof,folded,speedscope';

    /** Empties the folder, and says how many recordings it held and which formats differed. */
    public static function check(string $folder): string
    {
        $originals = glob("$folder/phpprof.out.*");
        $direct = [];
        foreach (array_diff(glob("$folder/*"), $originals) as $path) {
            $direct[strtok(basename($path), '.')][] = sha1_file($path);
        }
        $differing = array_filter(
            array_keys($direct),
            fn (string $format) => self::sorted($direct[$format])
                !== self::sorted(array_map(fn (string $path) => self::hashOf($path, $format), $originals)),
        );
        array_map(unlink(...), glob("$folder/*"));
        return count($originals) . ' recorded, ' . count($direct) . ' formats, '
            . ($differing ? 'DIFFERENT: ' . implode(', ', $differing) : 'the same') . "\n";
    }

    private static function hashOf(string $path, string $format): string
    {
        $outcome = (new Process([Built::tool(), 'convert', $path, '-f', $format]))->wait();
        if ($outcome->status !== 0 || $outcome->stderr !== '') {
            throw new Failure("convert ended with {$outcome->ending()}:\n$outcome->stderr");
        }
        return sha1($outcome->stdout);
    }

    /** Each format's files get tags of their own, so names do not pair them. */
    private static function sorted(array $hashes): array
    {
        sort($hashes);
        return $hashes;
    }
}
