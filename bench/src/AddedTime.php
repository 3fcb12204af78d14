<?php

declare(strict_types=1);

namespace Bench;

/** The time that our tracer adds, as a fraction of what tideways_xhprof adds. */
final class AddedTime
{
    public const CAPTION = 'The time that we add, over the time that tideways_xhprof adds in the same run:';

    /**
     * @param array<string, list<float>> $seconds For each run, by contender: unprofiled, tideways and ours.
     * @return array<string, string>
     */
    public static function cells(array $seconds, Contender $ours, ?float $target): array
    {
        $added = static fn (Contender $contender): array => array_map(
            static fn (float $with, float $without): float => $with - $without,
            $seconds[$contender->value],
            $seconds['unprofiled'],
        );
        $ratios = Statistics::ratios($added($ours), $added(Contender::Tideways));
        $ratio = Statistics::median($ratios);
        return [
            'contender' => $ours->label(),
            'we add' => sprintf('%.1f ms', 1000 * Statistics::median($added($ours))),
            'it adds' => sprintf('%.1f ms', 1000 * Statistics::median($added(Contender::Tideways))),
            'ratio' => Statistics::describe($ratios, '%.2f'),
            // No tracer makes a program faster, so such a result says only that the machine was busy.
            'target' => $target ? "$target: " . ($ratio > 0 ? Table::verdict($ratio <= $target) : 'noise') : '',
        ];
    }
}
