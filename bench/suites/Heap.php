<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Engine;
use Bench\Options;
use Bench\Process;
use Bench\ProfileFolder;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** What a heap snapshot costs the program, and what reading it takes. */
final class Heap extends Suite
{
    private const SHAPES = ['array', 'linked list', 'with a string and an array each'];
    private const TARGET_SECONDS_PER_MILLION = 2;
    private const TARGET_BYTES_PER_OBJECT = 100;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['heap'];
    }

    public function report(array $workloads): void
    {
        $table = new Table(sprintf(
            'Target: under %d s for a million objects, and under %d bytes each.',
            self::TARGET_SECONDS_PER_MILLION,
            self::TARGET_BYTES_PER_OBJECT,
        ));
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            foreach (self::SHAPES as $shape) {
                foreach ([1_000_000, 10_000_000] as $count) {
                    $table->add($workload, $engine, $this->measure($workload, $shape, $count));
                }
            }
        }
        $method = "`profiler_heap_snapshot()` with the mode off, and `php-profiler heap` on its file. Medians of "
            . "{$this->options->runs} runs. The largest needs 6 GB of memory.";
        $this->printSection('Heap snapshots', $method, $table);
    }

    /** @return array<string, string> */
    private function measure(Workload $workload, string $shape, int $count): array
    {
        $runs = [];
        for ($i = 0; $i < $this->options->runs; $i++) {
            $folder = new ProfileFolder();
            $build = $this->runner->build;
            $settings = ["extension=$build->extension", "profiler.output_dir=$folder->path", 'memory_limit=6G'];
            $taken = Process::run([...$build->command($settings), $workload->path(), $shape, "$count"]);
            [$path, $seconds, $ownBytes] = json_decode($taken->output, flags: JSON_THROW_ON_ERROR);
            $reading = $this->runner->runTool('heap', $path);
            $runs[] = [$seconds, $ownBytes / $count, filesize($path), $reading->wallSeconds, $reading->peakRssBytes];
        }
        [$seconds, $bytesEach, $fileBytes, $readSeconds, $readBytes] =
            array_map(fn (int $column) => Statistics::median(array_column($runs, $column)), range(0, 4));
        return [
            'objects' => number_format($count) . ", $shape",
            'snapshot' => sprintf('%.2f s', $seconds),
            'bytes each' => sprintf('%.0f', $bytesEach),
            'file' => sprintf('%.0f MB', $fileBytes / 1e6),
            'reading' => sprintf('%.1f s', $readSeconds),
            'its peak RSS' => sprintf('%.0f MB', $readBytes / 1e6),
            'target' => Table::verdict(
                $seconds < self::TARGET_SECONDS_PER_MILLION * $count / 1e6
                && $bytesEach < self::TARGET_BYTES_PER_OBJECT,
            ),
        ];
    }
}
