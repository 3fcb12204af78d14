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

/** How quick `list` and the page of `serve` are on a full folder. */
final class Listing extends Suite
{
    private const RECORDINGS = 10000;
    private const TARGET_MS = 2000;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['many-requests'];
    }

    public function report(array $workloads): void
    {
        $table = new Table(sprintf('Median (quartiles), in ms. Target: `list` takes under %d.', self::TARGET_MS));
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            foreach ($this->runner->available(Contender::Profile, Contender::Phpprof, Contender::Pprof) as $format) {
                $times = $this->measure($workload, $format);
                $cells = array_map(fn (array $all): string => Statistics::describe($all, '%.0f'), $times);
                $table->add($workload, $engine, ['files' => $format->label()] + $cells + [
                    'target' => Table::verdict(Statistics::median($times['list']) < self::TARGET_MS),
                ]);
            }
        }
        $method = number_format(self::RECORDINGS) . " files in the page cache, {$this->options->runs} runs. "
            . '`list --json` prints every row. The others are for the page of `serve` in headless Chromium, from the '
            . 'navigation or the click until the rows are there.';
        $this->printSection('Listing', $method, $table);
    }

    /** @return array<string, list<float>> By action, in ms. */
    private function measure(Workload $workload, Contender $format): array
    {
        $folder = new ProfileFolder();
        $settings = [...$format->settings($this->runner->build, $folder->path), 'profiler.start_with_request=no'];
        Process::run([...$this->runner->build->command($settings), $workload->path()]);

        $times = [];
        for ($i = 0; $i < $this->options->runs; $i++) {
            $listing = $this->runner->runTool('list', '--json', $folder->path);
            if (count(json_decode($listing->output)->profiles) !== self::RECORDINGS) {
                throw new \RuntimeException('The list is not whole.');
            }
            $times[] = 1000 * $listing->wallSeconds;
        }

        $packages = getenv('BENCH_NODE_PACKAGES') ?: throw new \RuntimeException('This suite needs bench/run.');
        $driver = ['node', __DIR__ . '/../src/time_list.js', $packages, $this->runner->tool(), $folder->path];
        $page = Process::run([...$driver, (string) $this->options->runs])->output;
        return ['list' => $times] + json_decode($page, true, flags: JSON_THROW_ON_ERROR);
    }
}
