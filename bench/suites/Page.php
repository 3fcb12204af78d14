<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Process;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** How large the HTML report is, and how soon it opens and answers in Chromium. */
final class Page extends Suite
{
    private const TARGET_OPEN_MS = 1000;
    private const TARGET_PAGE_BYTES = 200e3;
    private const TARGET_PARSER_BYTES = 3e6;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['paths-bushy', 'paths-flat', 'parser', 'timeline'];
    }

    public function report(array $workloads): void
    {
        $sizes = new Table(sprintf(
            "Targets: under %d KB before data, and under %d MB for parser.php's report.",
            self::TARGET_PAGE_BYTES / 1e3,
            self::TARGET_PARSER_BYTES / 1e6,
        ));
        $times = new Table(sprintf('Median (worst), in ms. Target: opens in under %d.', self::TARGET_OPEN_MS));
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $measured = $this->measure($workload, $engine);
            $bytes = $measured['bytes'];
            $pageBytes = $bytes - $measured['dataBytes'];

            $sizes->add($workload, $engine, [
                'nodes' => number_format($measured['nodes']),
                'functions' => number_format($measured['functions']),
                'timeline' => number_format($measured['calls']),
                'writing' => sprintf('%.2f s', $measured['writingSeconds']),
                'before data' => sprintf('%.1f KB', $pageBytes / 1e3),
                'report' => sprintf('%.2f MB', $bytes / 1e6),
                'target' => Table::verdict($pageBytes < self::TARGET_PAGE_BYTES
                    && ($workload->name !== 'parser' || $bytes < self::TARGET_PARSER_BYTES)),
            ]);
            $times->add($workload, $engine, array_map(self::spread(...), $measured['times']) + [
                'target' => Table::verdict(max($measured['times']['open']) < self::TARGET_OPEN_MS),
            ]);
        }
        $method = "`php-profiler html` on a phpprof file, opened {$this->options->runs} times from file:// in a new "
            . "tab of headless Chromium {$measured['browser']}, at 1366x768 and without a GPU. Each time runs from "
            . 'the navigation, the click or the key to the end of the next frame that is painted. The last five '
            . 'are in the timeline: opening it, a zoom and a pan by key, a range over most of the run, '
            . 'and a search.';
        $this->printSection('Page', $method, $sizes, $times);
    }

    /** @return array<string, mixed> What drive() gives, with the report's bytes and writingSeconds. */
    private function measure(Workload $workload, Engine $engine): array
    {
        $profile = $this->runner->run($workload, $engine, Contender::Phpprof)->profile;
        $report = "$profile.html";
        $writing = $this->runner->runTool('html', $profile, '-o', $report);
        return ['bytes' => filesize($report), 'writingSeconds' => $writing->wallSeconds] + $this->drive($report);
    }

    /** @return array<string, mixed> browser, nodes, functions, calls, dataBytes, and times: lists by action. */
    private function drive(string $report): array
    {
        $packages = getenv('BENCH_NODE_PACKAGES') ?: throw new \RuntimeException('The page suite needs bench/run.');
        $command = ['node', __DIR__ . '/../src/time_page.js', $packages, $report, (string) $this->options->runs];
        return json_decode(Process::run($command)->output, true, flags: JSON_THROW_ON_ERROR);
    }

    /** @param list<float> $times */
    private static function spread(array $times): string
    {
        return sprintf('%.0f (%.0f)', Statistics::median($times), max($times));
    }
}
