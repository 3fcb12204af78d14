<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\AddedTime;
use Bench\Contender;
use Bench\Run;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;

/** What profiling costs a whole process in time, memory and disk. */
final class Overhead extends Suite
{
    /** The most time that we may add, as a fraction of what tideways_xhprof adds. */
    private const ADDED_TIME_TARGETS = ['calls' => 0.6, 'parser' => 0.5, 'twig' => 0.5];
    private const FOOTPRINT_WORKLOAD = 'parser';
    private const PROFILE_TARGET_BYTES = 500_000;
    private const EXTRA_RSS_TARGET_BYTES = 16_000_000;

    public function workloads(): array
    {
        return array_keys(self::ADDED_TIME_TARGETS);
    }

    public function report(array $workloads): void
    {
        $contenders = $this->runner->available(
            Contender::Off,
            Contender::Profile,
            Contender::Details,
            Contender::Tideways,
            Contender::Xdebug,
            Contender::Excimer,
        );
        $method = "Wall time of the whole process, writing the profile included: medians (and quartiles) of "
            . "{$this->options->runs} interleaved runs, and of " . Contender::Xdebug->runs($this->options)
            . ' for Xdebug. Every run printed what '
            . 'the unprofiled one did. The tracers record time and memory, built-ins included; tideways_xhprof uses '
            . 'the TSC clock. Excimer samples every 1 ms. ' . $this->runner->describe($contenders);
        $ratios = new Table('Time over the unprofiled time:');
        $added = new Table(AddedTime::CAPTION);
        $footprint = new Table('The largest profile and the largest extra peak RSS of mode=profile:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $runs = $this->runner->compare($workload, $engine, $contenders);
            $seconds = array_map(Run::seconds(...), $runs);
            $ratios->add($workload, $engine, self::ratioCells($seconds, $contenders));
            foreach ([Contender::Profile, Contender::Details] as $ours) {
                if (isset($runs[$ours->value], $runs['tideways'])) {
                    $target = self::ADDED_TIME_TARGETS[$workload->name];
                    $added->add($workload, $engine, AddedTime::cells($seconds, $ours, $target));
                }
            }
            if (isset($runs['profile']) && $workload->name === self::FOOTPRINT_WORKLOAD) {
                $weighed = $this->runner->weighing()->compare($workload, $engine, [Contender::Profile]);
                $footprint->add($workload, $engine, self::footprintCells($weighed['profile'], $weighed['unprofiled']));
            }
        }
        $this->printSection('Overhead', $method, $ratios, $added, $footprint);
    }

    /**
     * @param array<string, list<float>> $seconds
     * @param list<Contender> $contenders
     * @return array<string, string>
     */
    private static function ratioCells(array $seconds, array $contenders): array
    {
        $cells = ['unprofiled' => sprintf('%.1f ms', 1000 * Statistics::median($seconds['unprofiled']))];
        foreach ($contenders as $contender) {
            $ratios = Statistics::ratios($seconds[$contender->value], $seconds['unprofiled']);
            $cells[$contender->label()] = Statistics::describe($ratios, '%.2f');
        }
        return $cells;
    }

    /**
     * @param list<Run> $profiled
     * @param list<Run> $unprofiled
     * @return array<string, string>
     */
    private static function footprintCells(array $profiled, array $unprofiled): array
    {
        $rssBytes = static fn (Run $run): int => $run->process->peakRssBytes;
        $extraBytes = max(array_map($rssBytes, $profiled)) - min(array_map($rssBytes, $unprofiled));
        $profileBytes = max(array_column($profiled, 'profileBytes'));
        return [
            'profile' => sprintf('%.0f KB', $profileBytes / 1e3),
            sprintf('under %d KB', self::PROFILE_TARGET_BYTES / 1e3)
                => Table::verdict($profileBytes < self::PROFILE_TARGET_BYTES),
            'extra peak RSS' => sprintf('%.1f MB', $extraBytes / 1e6),
            sprintf('under %d MB', self::EXTRA_RSS_TARGET_BYTES / 1e6)
                => Table::verdict($extraBytes < self::EXTRA_RSS_TARGET_BYTES),
        ];
    }
}
