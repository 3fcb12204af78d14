<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Application;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\ProfileFolder;
use Bench\SiteServer;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;

/** Whether a traced page's figures are those of the page when nobody watches. */
final class Truth extends Suite
{
    private const TOTAL_TARGET_PERCENT = 10;
    private const SHARE_TARGET_POINTS = 3;
    private const PASSES_PER_RUN = 10;
    private const SAMPLE_INTERVAL_US = 500;
    /** A sampler cannot tell the engine's work from the line that asks for it. */
    private const TRACER_ONLY = ['{compile}', '{gc}'];

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Opcache];
    }

    public function workloads(): array
    {
        return Application::available();
    }

    public function report(array $workloads): void
    {
        $method = Application::DESCRIPTION . 'A run asks for each page ' . self::PASSES_PER_RUN . ' times. Figures are '
            . "medians (and quartiles) of {$this->options->runs} runs.";
        $totals = new Table("The profile's total against the unprofiled worker's time from the start of the script "
            . 'to the end of its shutdown functions:');
        $shares = new Table("The largest difference between a function's inclusive share in a run's traced profiles "
            . 'and in its sampled ones, in points:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $application = new Application($workload);
            $contenders = [Contender::Stopwatch, Contender::Phpprof, Contender::SamplePaths];
            $settings = Contender::intervalSettings(self::SAMPLE_INTERVAL_US);
            $servers = $application->serve($this->runner->build, $engine, $contenders, $settings);
            $runs = array_map(fn (): array => $this->measure($application, $servers), range(1, $this->options->runs));
            unset($servers, $application);

            $errors = array_map(static fn (array $run): float => 100 * ($run['traced'] / $run['true'] - 1), $runs);
            $totals->add($workload, $engine, [
                'unprofiled' => sprintf('%.1f ms', Statistics::median(array_column($runs, 'true')) / 1e6),
                'reported' => sprintf('%.1f ms', Statistics::median(array_column($runs, 'traced')) / 1e6),
                'difference, %' => Statistics::describe($errors, '%+.1f'),
                'within ' . self::TOTAL_TARGET_PERCENT =>
                    Table::verdict(abs(Statistics::median($errors)) <= self::TOTAL_TARGET_PERCENT),
            ]);
            $shares->add($workload, $engine, self::worstShareCells(array_column($runs, 'points')));
        }
        $this->printSection('Truth on a page', $method, $totals, $shares);
    }

    /**
     * @param array<string, SiteServer> $servers
     * @return array{true: float, traced: float, points: array<string, float>} Times are nanoseconds per request.
     */
    private function measure(Application $application, array $servers): array
    {
        $folders = ['phpprof' => new ProfileFolder(), 'sample-paths' => new ProfileFolder()];
        $times = [];
        for ($pass = 0; $pass < self::PASSES_PER_RUN; $pass++) {
            foreach ($application->pass($servers) as $name => $request) {
                if ($name === 'stopwatch') {
                    $times['true'][$request->page][] = (int) file_get_contents($request->profile);
                } elseif ($name === 'phpprof') {
                    $times['traced'][$request->page][] = $this->top($request->profile, '--limit=1')['total_time_ns'];
                }
                if (isset($folders[$name])) {
                    copy($request->profile, "{$folders[$name]->path}/phpprof.out.$pass." . crc32($request->page));
                }
            }
        }
        $mean = static fn (array $pages): float =>
            array_sum(array_map(Statistics::median(...), $pages)) / count($pages);
        [$traced, $sampled] = [$this->shares($folders['phpprof']), $this->shares($folders['sample-paths'])];
        $points = [];
        foreach (array_diff(array_keys($traced + $sampled), self::TRACER_ONLY) as $function) {
            $points[$function] = ($traced[$function] ?? 0) - ($sampled[$function] ?? 0);
        }
        return array_map($mean, $times) + ['points' => $points];
    }

    /** @return array<string, float> Inclusive percentages, by function, of the sum of the folder's profiles. */
    private function shares(ProfileFolder $folder): array
    {
        $this->runner->runTool('merge', $folder->path, '-o', $sum = "$folder->path/sum.phpprof");
        $answer = $this->top($sum);
        $percent = static fn (float $time): float => 100 * $time / $answer['total_time_ns'];
        return array_map($percent, array_column($answer['functions'], 'inclusive_time_ns', 'name'));
    }

    /** @return array<string, mixed> */
    private function top(string ...$arguments): array
    {
        $json = $this->runner->runTool('top', '--json', ...$arguments)->output;
        return json_decode($json, true, 512, JSON_THROW_ON_ERROR);
    }

    /**
     * @param list<array<string, float>> $runs Each function's difference.
     * @return array<string, string>
     */
    private static function worstShareCells(array $runs): array
    {
        $differences = [];
        foreach (array_keys(array_replace(...$runs)) as $function) {
            $differences[$function] = array_map(static fn (array $run): float => $run[$function] ?? 0, $runs);
        }
        $sizes = array_map(static fn (array $points): float => abs(Statistics::median($points)), $differences);
        arsort($sizes);
        $beyond = array_filter($sizes, static fn (float $size): bool => $size > self::SHARE_TARGET_POINTS);
        return [
            'function' => basename((string) array_key_first($sizes)),
            'difference' => Statistics::describe($differences[array_key_first($sizes)], '%+.1f'),
            'functions beyond ' . self::SHARE_TARGET_POINTS => count($beyond) . ' of ' . count($sizes),
            'target' => Table::verdict($beyond === []),
        ];
    }
}
