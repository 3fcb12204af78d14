<?php

declare(strict_types=1);

namespace Bench;

/** Reads XHProf's format: a serialized array whose keys are "caller==>callee". */
final class XhprofFile
{
    /** @return array<string, int> Microseconds by function. */
    public static function inclusiveTimes(string $path): array
    {
        $times = [];
        foreach (unserialize(file_get_contents($path), ['allowed_classes' => false]) as $edge => $costs) {
            $callee = explode('==>', $edge)[1] ?? $edge;
            $times[$callee] = ($times[$callee] ?? 0) + $costs['wt'];
        }
        return $times;
    }
}
