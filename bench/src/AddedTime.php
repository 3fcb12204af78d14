<?php

declare(strict_types=1);

namespace Bench;

/** The time that our tracer adds, as a fraction of what tideways_xhprof adds. */
final class AddedTime
{
    public const CAPTION = 'The time that mode=profile adds, over the time that tideways_xhprof adds:';

    /**
     * @param array<string, float> $seconds By contender: unprofiled, profile, tideways, and perhaps details.
     * @return array<string, string>
     */
    public static function cells(array $seconds, float $target): array
    {
        $ours = $seconds['profile'] - $seconds['unprofiled'];
        $theirs = $seconds['tideways'] - $seconds['unprofiled'];
        $all = ['ratio' => fdiv($ours, $theirs)];
        if (isset($seconds['details'])) {
            $all['with details'] = fdiv($seconds['details'] - $seconds['unprofiled'], $theirs);
        }
        return [
            'we add' => sprintf('%.1f ms', 1000 * $ours),
            'it adds' => sprintf('%.1f ms', 1000 * $theirs),
            ...array_map(static fn (float $ratio): string => sprintf('%.2f', $ratio), $all),
            // No tracer makes a program faster, so such a result says only that the machine was busy.
            'target' => "$target: " . (min($theirs, min($all)) > 0 ? Table::verdict(max($all) <= $target) : 'noise'),
        ];
    }
}
