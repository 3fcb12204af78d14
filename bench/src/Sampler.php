<?php

declare(strict_types=1);

namespace Bench;

/** A sampling profiler whose interval can be chosen, or the lack of one. */
enum Sampler: string
{
    case Unprofiled = 'unprofiled';
    case Wall = 'mode=sample';
    case Cpu = 'sample_clock=cpu';
    case Waiting = 'not triggered';
    case Excimer = 'Excimer';

    public function writesProfile(): bool
    {
        return $this !== self::Unprofiled && $this !== self::Waiting;
    }

    /** @return list<string> */
    public function settings(Build $build, string $folder, int $intervalUs): array
    {
        $ours = [
            "extension=$build->extension",
            'profiler.mode=sample',
            "profiler.output_dir=\"$folder\"",
            "profiler.sample_interval_us=$intervalUs",
        ];
        return match ($this) {
            self::Unprofiled => [],
            self::Wall => $ours,
            self::Cpu => [...$ours, 'profiler.sample_clock=cpu'],
            self::Waiting => [...$ours, 'profiler.start_with_request=trigger'],
            self::Excimer => [
                "extension=$build->peersFolder/excimer.so",
                'auto_prepend_file="' . dirname(__DIR__) . '/peers/excimer-at-interval.php"',
                "bench.output_file=\"$folder/profile\"",
                "bench.interval_us=$intervalUs",
            ],
        };
    }

    public function countSamples(string $profile): int
    {
        preg_match_all($this === self::Excimer ? '/ (\d+)$/m' : '/^desc: Samples: (\d+)$/m', $profile, $counts);
        return (int) array_sum($counts[1]);
    }
}
