<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;

/** How long php-profiler takes to load a large profile, and in how much memory. */
final class Reading extends Suite
{
    private const TARGET_SECONDS = 1.0;
    private const TARGET_BYTES = 50e6;

    public static function defaultEngines(Options $options): array
    {
        return [Engine::Plain];
    }

    public function workloads(): array
    {
        return ['parser'];
    }

    public function report(array $workloads): void
    {
        if ($this->runner->available(Contender::Xdebug) === []) {
            return;
        }
        $method = "`php-profiler top FILE` on Xdebug's uncompressed profile, from the page cache. The time is the "
            . "median of {$this->options->runs} runs, and the memory the highest. "
            . $this->runner->describe([Contender::Xdebug]);
        $table = new Table(
            sprintf('Target: under %d s and %d MB.', self::TARGET_SECONDS, self::TARGET_BYTES / 1e6),
        );
        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $run = $this->runner->run($workload, $engine, Contender::Xdebug);
            $table->add($workload, $engine, $this->measure($run->profile));
        }
        $this->printSection('Reading', $method, $table);
    }

    /** @return array<string, string> */
    private function measure(string $profile): array
    {
        $loads = [];
        for ($i = 0; $i < $this->options->runs; $i++) {
            $loads[] = $this->runner->runTool('top', $profile);
        }
        $seconds = Statistics::median(array_column($loads, 'wallSeconds'));
        $bytes = max(array_column($loads, 'peakRssBytes'));
        return [
            'file' => sprintf('%.0f MB', filesize($profile) / 1e6),
            'wall time' => sprintf('%.2f s', $seconds),
            'peak RSS' => sprintf('%.1f MB', $bytes / 1e6),
            'target' => Table::verdict($seconds < self::TARGET_SECONDS && $bytes < self::TARGET_BYTES),
        ];
    }
}
