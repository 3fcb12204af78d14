<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Process;
use Bench\ProfileFolder;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** How long a checkpoint or a snapshot holds up the program. */
final class Pause extends Suite
{
    private const BRANCHES = [9, 14];
    private const TARGET_MS = 10;
    /** The settings, and the workload's further arguments. */
    private const WRITES = [
        'neither' => [[], []],
        'checkpoints' => [['profiler.checkpoint_seconds=0.25'], []],
        'snapshots' => [['profiler.snapshot_signal=USR2'], ['snapshots']],
    ];

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['growing-paths'];
    }

    public function report(array $workloads): void
    {
        $table = new Table("A run's longest delay, in ms: the median (and quartiles) of {$this->options->runs}.");
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            foreach (self::BRANCHES as $branches) {
                $times = $this->measure($workload, $branches);
                $isShort = max(array_map(Statistics::median(...), $times)) < self::TARGET_MS;
                $table->add($workload, $engine, [
                    'paths' => number_format(array_sum(array_map(fn (int $n): int => $branches ** $n, range(1, 5)))),
                    ...array_map(fn (array $all): string => Statistics::describe($all, '%.1f'), $times),
                    'under ' . self::TARGET_MS => Table::verdict($isShort),
                ]);
            }
        }
        $method = 'A traced script times its own calls for a second, while its profile is written up to four times.';
        $this->printSection('Pauses', $method, $table);
    }

    /** @return array<string, list<float>> By kind of write, in ms. */
    private function measure(Workload $workload, int $branches): array
    {
        $build = $this->runner->build;
        $times = [];
        for ($i = 0; $i < $this->options->runs; $i++) {
            foreach (self::WRITES as $name => [$settings, $arguments]) {
                $folder = new ProfileFolder();
                $all = [...$build->load('posix'), ...Contender::Phpprof->settings($build, $folder->path), ...$settings];
                $run = Process::run([...$build->command($all), $workload->path(), "$branches", ...$arguments]);
                $times[$name][] = (int) $run->output / 1e6;
                if ($i === 0) {
                    $this->requireAllPaths($folder);
                }
            }
        }
        return $times;
    }

    /** A tree that was shortened to fit its budget would be quicker to copy than the one that the table states. */
    private function requireAllPaths(ProfileFolder $folder): void
    {
        $notes = json_decode($this->runner->runTool('top', '--json', $folder->path)->output, true)['notes'];
        if (isset($notes['Paths'])) {
            throw new \RuntimeException("The paths were {$notes['Paths']}.");
        }
    }
}
