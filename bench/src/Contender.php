<?php

declare(strict_types=1);

namespace Bench;

/** A profiler with its settings, or the lack of one. */
enum Contender: string
{
    case Unprofiled = 'unprofiled';
    case Off = 'off';
    case Profile = 'profile';
    case Details = 'details';
    case Uncompensated = 'uncompensated';
    case Tideways = 'tideways';
    case Xdebug = 'xdebug';
    case Excimer = 'excimer';
    case IdleObserver = 'idle';
    case Waiting = 'waiting';
    case XdebugWaiting = 'xdebug-waiting';

    private const SLOW_RUNS = 3;

    public function label(): string
    {
        return match ($this) {
            self::Unprofiled => 'unprofiled',
            self::Off => 'mode=off',
            self::Profile => 'mode=profile',
            self::Details => 'details=all',
            self::Uncompensated => 'compensate=0',
            self::Tideways => 'tideways_xhprof',
            self::Xdebug => 'Xdebug',
            self::Excimer => 'Excimer',
            self::IdleObserver => 'idle observer',
            self::Waiting => 'not triggered',
            self::XdebugWaiting => 'Xdebug, not triggered',
        };
    }

    /** The name under which PHP knows its extension. */
    public function module(): ?string
    {
        return match ($this) {
            self::Unprofiled => null,
            self::Off, self::Profile, self::Details, self::Uncompensated, self::Waiting => 'profiler',
            self::IdleObserver => 'idle_observer',
            self::Tideways => 'tideways_xhprof',
            self::Xdebug, self::XdebugWaiting => 'xdebug',
            self::Excimer => 'excimer',
        };
    }

    public function isPeer(): bool
    {
        return !in_array($this->module(), [null, 'profiler', 'idle_observer'], true);
    }

    public function writesProfile(): bool
    {
        return !in_array($this, [self::Unprofiled, self::Off, self::IdleObserver, self::Waiting, self::XdebugWaiting]);
    }

    /** Xdebug writes hundreds of megabytes a run, and is too far behind for the noise to matter. */
    public function runs(Options $options): int
    {
        return match ($this) {
            self::Xdebug => $options->runsGiven ? min($options->runs, self::SLOW_RUNS) : 1,
            self::XdebugWaiting => min($options->runs, self::SLOW_RUNS),
            default => $options->runs,
        };
    }

    /** @return list<string> Settings under which any profile that it writes goes into the folder. */
    public function settings(Build $build, string $folder): array
    {
        $ours = ["extension=$build->extension", "profiler.output_dir=\"$folder\""];
        $peer = "$build->peersFolder/{$this->module()}.so";
        $prepended = [
            "extension=$peer",
            'auto_prepend_file="' . dirname(__DIR__) . "/peers/$this->value.php\"",
            "bench.output_file=\"$folder/profile\"",
        ];

        return match ($this) {
            self::Unprofiled => [],
            self::Off => [...$ours, 'profiler.mode=off'],
            self::Profile => [...$ours, 'profiler.mode=profile'],
            self::Details => [...$ours, 'profiler.mode=profile', 'profiler.details=all'],
            self::Uncompensated => [...$ours, 'profiler.mode=profile', 'profiler.compensate=0'],
            self::Tideways => [...$prepended, 'tideways_xhprof.clock_use_rdtsc=1'],
            self::Excimer => $prepended,
            self::Xdebug => [
                "zend_extension=$peer",
                'xdebug.mode=profile',
                "xdebug.output_dir=\"$folder\"",
                'xdebug.use_compression=0',
            ],
            self::IdleObserver => ["extension=$build->idleObserver"],
            self::Waiting => [...self::Profile->settings($build, $folder), 'profiler.start_with_request=trigger'],
            self::XdebugWaiting => [...self::Xdebug->settings($build, $folder), 'xdebug.start_with_request=trigger'],
        };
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
