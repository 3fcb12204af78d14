<?php

declare(strict_types=1);

namespace Bench;

/** A profiler with its settings, or the lack of one. */
enum Contender: string
{
    case Unprofiled = 'unprofiled';
    case Off = 'off';
    case Profile = 'profile';
    case Phpprof = 'phpprof';
    case Pprof = 'pprof';
    case Mixed = 'mixed';
    case Unwritten = 'unwritten';
    case Details = 'details';
    case Uncompensated = 'uncompensated';
    case Waiting = 'waiting';
    case Sample = 'sample';
    case SampleCpu = 'sample-cpu';
    case SamplePaths = 'sample-paths';
    case SampleWaiting = 'sample-waiting';
    case Memory = 'memory';
    case MemorySampled = 'memory-sampled';
    case Native = 'native';
    case Tideways = 'tideways';
    case Xdebug = 'xdebug';
    case Excimer = 'excimer';
    case IdleObserver = 'idle';
    case Clocks = 'clocks';
    case Stopwatch = 'stopwatch';
    case XdebugWaiting = 'xdebug-waiting';

    public const SAMPLE_INTERVAL_US = 1000;

    private const SLOW_RUNS = 3;

    public function label(): string
    {
        return match ($this) {
            self::Unprofiled => 'unprofiled',
            self::Off => 'mode=off',
            self::Profile => 'mode=profile',
            self::Phpprof => 'format=phpprof',
            self::Pprof => 'format=pprof',
            self::Mixed => 'three formats',
            self::Unwritten => 'no file written',
            self::Details => 'details=all',
            self::Uncompensated => 'compensate=0',
            self::Waiting, self::SampleWaiting => 'not triggered',
            self::Sample => 'mode=sample',
            self::SampleCpu => 'sample_clock=cpu',
            self::SamplePaths => 'mode=sample, format=phpprof',
            self::Memory => 'mode=memory',
            self::MemorySampled => 'memory_sample_bytes=512K',
            self::Native => 'mode=native',
            self::Tideways => 'tideways_xhprof',
            self::Xdebug => 'Xdebug',
            self::Excimer => 'Excimer',
            self::IdleObserver => 'idle observer',
            self::Clocks => 'clock reads alone',
            self::Stopwatch => 'a stopwatch',
            self::XdebugWaiting => 'Xdebug, not triggered',
        };
    }

    /** The name under which PHP knows its extension. */
    public function module(): ?string
    {
        return match ($this) {
            self::Unprofiled, self::Stopwatch => null,
            self::IdleObserver, self::Clocks => 'idle_observer',
            self::Tideways => 'tideways_xhprof',
            self::Xdebug, self::XdebugWaiting => 'xdebug',
            self::Excimer => 'excimer',
            default => 'profiler',
        };
    }

    public function isPeer(): bool
    {
        return !in_array($this->module(), [null, 'profiler', 'idle_observer'], true);
    }

    public function maySwitchJitOff(): bool
    {
        return $this->isPeer() || $this === self::Native;
    }

    /** How many files it writes of one run. */
    public function profileCount(): int
    {
        return match ($this) {
            self::Unprofiled, self::Off, self::IdleObserver, self::Clocks, self::Native => 0,
            self::Waiting, self::SampleWaiting, self::XdebugWaiting, self::Unwritten => 0,
            self::Mixed => 3,
            default => 1,
        };
    }

    public function takesSamples(): bool
    {
        return in_array($this, [self::Sample, self::SampleCpu, self::Excimer], true);
    }

    /** Xdebug writes hundreds of megabytes a run, and is too far behind for the noise to matter. */
    public function runs(Options $options): int
    {
        return match ($this) {
            self::Xdebug, self::XdebugWaiting => min($options->runs, self::SLOW_RUNS),
            default => $options->runs,
        };
    }

    /** @return list<string> Settings under which any profile that it writes goes into the folder. */
    public function settings(Build $build, string $folder): array
    {
        $ours = ["extension=$build->extension", "profiler.output_dir=\"$folder\""];
        $sampling = [...$ours, 'profiler.mode=sample', ...self::intervalSettings(self::SAMPLE_INTERVAL_US)];
        $peer = "$build->peersFolder/{$this->module()}.so";
        $prepended = [
            'auto_prepend_file="' . dirname(__DIR__) . "/peers/$this->value.php\"",
            "bench.output_file=\"$folder/profile\"",
        ];

        return match ($this) {
            self::Unprofiled => [],
            self::Off => [...$ours, 'profiler.mode=off'],
            self::Profile => [...$ours, 'profiler.mode=profile'],
            self::Phpprof, self::Pprof => [...$ours, 'profiler.mode=profile', "profiler.format=$this->value"],
            self::Mixed => [...self::Details->settings($build, $folder), 'profiler.format=phpprof,cachegrind,pprof'],
            self::Unwritten => [...$ours, 'profiler.mode=profile', 'profiler.slower_than_ms=3600000'],
            self::Details => [...$ours, 'profiler.mode=profile', 'profiler.details=all'],
            self::Uncompensated => [...$ours, 'profiler.mode=profile', 'profiler.compensate=0'],
            self::Sample => $sampling,
            self::SampleCpu => [...$sampling, 'profiler.sample_clock=cpu'],
            self::SamplePaths => [...$sampling, 'profiler.format=phpprof'],
            self::SampleWaiting => [...$sampling, 'profiler.start_with_request=trigger'],
            self::Memory => [...$ours, 'profiler.mode=memory'],
            self::MemorySampled => [...$ours, 'profiler.mode=memory', 'profiler.memory_sample_bytes=512K'],
            self::Native => [...$ours, 'profiler.mode=native'],
            self::Stopwatch => $prepended,
            self::Tideways => ["extension=$peer", ...$prepended, 'tideways_xhprof.clock_use_rdtsc=1'],
            self::Excimer => ["extension=$peer", ...$prepended, ...self::intervalSettings(self::SAMPLE_INTERVAL_US)],
            self::Xdebug => [
                "zend_extension=$peer",
                'xdebug.mode=profile',
                "xdebug.output_dir=\"$folder\"",
                'xdebug.use_compression=0',
            ],
            self::IdleObserver => ["extension=$build->idleObserver"],
            self::Clocks => ["extension=$build->idleObserver", 'bench.read_clock=1'],
            self::Waiting => [...self::Profile->settings($build, $folder), 'profiler.start_with_request=trigger'],
            self::XdebugWaiting => [...self::Xdebug->settings($build, $folder), 'xdebug.start_with_request=trigger'],
        };
    }

    /** The file that native mode leaves for perf, which lies outside the output folder. */
    public function perfMapOf(int $pid): ?string
    {
        $path = "/tmp/perf-$pid.map";
        return $this === self::Native && is_file($path) ? $path : null;
    }

    /** @return list<string> Settings that give every sampler this interval. */
    public static function intervalSettings(int $microseconds): array
    {
        return ["profiler.sample_interval_us=$microseconds", "bench.interval_us=$microseconds"];
    }

    public function countSamples(string $profile): int
    {
        $pattern = $this === self::Excimer ? '/ (\d+)$/m' : '/^desc: Samples: (\d+)$/m';
        preg_match_all($pattern, file_get_contents($profile), $counts);
        return (int) array_sum($counts[1]);
    }

    /** @return array<string, int> Inclusive time by function, in the profiler's own unit. */
    public function inclusiveTimes(string $profile): array
    {
        return match ($this) {
            self::Profile, self::Uncompensated, self::Xdebug => CachegrindFile::inclusiveCosts($profile),
            self::Tideways => XhprofFile::inclusiveTimes($profile),
        };
    }
}
