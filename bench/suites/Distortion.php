<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Contender;
use Bench\Run;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** How much a tracer's own cost inflates code that makes many small calls. */
final class Distortion extends Suite
{
    private const TARGET_POINTS = 5;

    public function workloads(): array
    {
        return Workload::names('distortion*');
    }

    public function report(array $workloads): void
    {
        $contenders = $this->runner->available(
            Contender::Profile,
            Contender::Uncompensated,
            Contender::Tideways,
            Contender::Xdebug,
        );
        $method = 'Each workload has a phase of tiny calls, chatty(), and one without calls, quiet(). The true share '
            . "is chatty's part of both in unprofiled runs; a profile's share comes from its inclusive times. "
            . "There are {$this->options->runs} interleaved runs (" . Contender::Xdebug->runs($this->options)
            . ' for Xdebug). The target applies to the median of mode=profile. ' . $this->runner->describe($contenders);
        $table = new Table("Error in percentage points from the true share's median: the median (and quartiles).");

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $shares = [];
            foreach ($this->runner->interleave($workload, $engine, $contenders) as $run) {
                $shares[$run->contender->value][] = self::share($run);
            }
            $table->add($workload, $engine, self::cells($shares, $contenders));
        }
        $this->printSection('Distortion', $method, $table);
    }

    private static function share(Run $run): float
    {
        $printed = trim($run->process->output);
        if (!is_numeric($printed)) {
            throw new \RuntimeException("{$run->contender->label()} printed '$printed' in place of a share.");
        }
        if ($run->profile === null) {
            return (float) $printed;
        }
        $times = $run->contender->inclusiveTimes($run->profile);
        if (!isset($times['chatty']) || empty($times['quiet'])) {
            throw new \RuntimeException("The profile of {$run->contender->label()} lacks chatty() or quiet().");
        }
        return 100 * $times['chatty'] / ($times['chatty'] + $times['quiet']);
    }

    /**
     * @param array<string, list<float>> $shares
     * @param list<Contender> $contenders
     * @return array<string, string>
     */
    private static function cells(array $shares, array $contenders): array
    {
        $truth = Statistics::median($shares['unprofiled']);
        $cells = ['true share' => sprintf('%.1f%%', $truth)];
        foreach ($contenders as $contender) {
            $errors = array_map(static fn (float $share): float => $share - $truth, $shares[$contender->value]);
            $median = Statistics::median($errors);
            $cells[$contender->label()] = Statistics::describe($errors, '%+.1f');
            if ($contender === Contender::Profile) {
                $cells['within ' . self::TARGET_POINTS] = Table::verdict(abs($median) <= self::TARGET_POINTS);
            }
        }
        return $cells;
    }
}
