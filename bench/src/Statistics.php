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
     * The median, and in brackets the quartiles.
     *
     * @param non-empty-list<int|float> $values
     */
    public static function describe(array $values, string $format): string
    {
        $percentile = static fn (int $percent): float => self::percentile($values, $percent);
        return vsprintf("$format ($format to $format)", array_map($percentile, [50, 25, 75]));
    }

    /**
     * Pairs measurements of the same run, which a slow spell of the machine moves alike.
     *
     * @param list<int|float> $values There may be fewer of these.
     * @param list<int|float> $baselines
     * @return list<float>
     */
    public static function ratios(array $values, array $baselines): array
    {
        return array_map(fdiv(...), $values, array_slice($baselines, 0, count($values)));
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
