<?php

declare(strict_types=1);

namespace Bench;

/** Reduces repeated measurements to one figure. */
final class Statistics
{
    /** @param non-empty-list<int|float> $values */
    public static function median(array $values): float
    {
        return self::percentile($values, 50);
    }

    /**
     * Interpolates between the two nearest values.
     *
     * @param non-empty-list<int|float> $values
     */
    public static function percentile(array $values, int $percent): float
    {
        sort($values);
        $rank = (count($values) - 1) * $percent / 100;
        [$below, $above] = [$values[(int) floor($rank)], $values[(int) ceil($rank)]];
        return $below + ($above - $below) * ($rank - floor($rank));
    }
}
