<?php

namespace Support;

/** /tmp/perf-PID.map, which native mode leaves behind. */
final class PerfMap
{
    public static function path(int $pid): string
    {
        return "/tmp/perf-$pid.map";
    }

    /**
     * Reads a map strictly, and removes it.
     *
     * @return array<int, string> names by address, with paths relative to the scratch folder
     */
    public static function take(int $pid, Scratch $scratch): array
    {
        $path = self::path($pid);
        $lines = is_file($path) ? file($path) : throw new Failure("There is no $path");
        unlink($path);

        $names = $sizes = [];
        foreach ($lines as $line) {
            if (!preg_match('/^([0-9a-f]+) ([0-9a-f]+) ([^\x00-\x1f]+)\n$/Du', $line, $match)) {
                throw new Failure("A bad line in the map: $line");
            }
            $names[hexdec($match[1])] = $scratch->strip($match[3]);
            $sizes[hexdec($match[1])] = hexdec($match[2]);
        }
        ksort($sizes);
        $end = 0;
        foreach ($sizes as $address => $size) {
            if ($address < $end || !$size || count($sizes) !== count($lines)) {
                throw new Failure("The map's ranges overlap or are empty:\n" . implode($lines));
            }
            $end = $address + $size;
        }
        return $names;
    }
}
