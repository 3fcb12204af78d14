<?php

declare(strict_types=1);

namespace Bench\Suites;

use Bench\Callgrind;
use Bench\Contender;
use Bench\Engine;
use Bench\Options;
use Bench\Run;
use Bench\Statistics;
use Bench\Suite;
use Bench\Table;
use Bench\Workload;

/** What a server pays for the requests that are not profiled, and the fixed cost of one that is. */
final class Web extends Suite
{
    private const IDLE_TARGET_POINTS = 1;
    private const FIXED_COST_WORKLOAD = 'hello';
    private const FIXED_COST_TARGET_MS = 1;
    private const WARM_REQUESTS_PER_RUN = 200;
    private const NEW_WORKERS_PER_RUN = 10;

    public static function defaultEngines(Options $options): array
    {
        return [$options->countInstructions ? Engine::Plain : Engine::Opcache];
    }

    public function workloads(): array
    {
        return ['calls', 'parser', 'twig', ...($this->options->countInstructions ? [] : [self::FIXED_COST_WORKLOAD])];
    }

    public function report(array $workloads): void
    {
        $small = array_filter($workloads, static fn (Workload $one): bool => $one->name === self::FIXED_COST_WORKLOAD);
        $large = array_diff_key($workloads, $small);
        if ($large !== []) {
            $this->reportUntriggered(array_values($large));
        }
        if ($small !== [] && $this->runner->available(Contender::Profile) !== []) {
            $this->reportFixedCost(array_values($small));
        }
    }

    /** @param list<Workload> $workloads */
    private function reportUntriggered(array $workloads): void
    {
        $contenders = $this->runner->available(Contender::IdleObserver, Contender::Waiting, Contender::XdebugWaiting);
        $counting = $this->options->countInstructions;
        $method = $counting
            ? 'Instructions of the whole process, from one run under Callgrind. '
            : "Wall time of the whole process: the median of {$this->options->runs} interleaved runs "
                . '(' . Contender::XdebugWaiting->runs($this->options) . ' for Xdebug). ';
        $method .= 'The profilers have mode=profile and start_with_request=trigger, and get no trigger. The idle '
            . 'observer is an extension that declines every function. ' . $this->runner->describe($contenders);
        $table = new Table('Cost over the unprofiled cost. A point is 1% of the unprofiled cost:');

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $costs = $counting
                ? (new Callgrind($this->runner, $this->options->keepFolder))->counts($workload, $engine, $contenders)
                : $this->medianNanoseconds($workload, $engine, $contenders);
            $baseline = sprintf($counting ? '%.2f million' : '%.1f ms', $costs['unprofiled'] / 1e6);
            $table->add($workload, $engine, ['unprofiled' => $baseline] + self::ratioCells($costs, $contenders));
        }
        $this->printSection('A request that is not triggered', $method, $table);
    }

    /**
     * @param list<Contender> $contenders
     * @return array<string, float> By contender.
     */
    private function medianNanoseconds(Workload $workload, Engine $engine, array $contenders): array
    {
        $runs = $this->runner->compare($workload, $engine, $contenders);
        return array_map(static fn (array $ofOne): float => 1e9 * Statistics::median(Run::seconds($ofOne)), $runs);
    }

    /**
     * @param array<string, int|float> $costs
     * @param list<Contender> $contenders
     * @return array<string, string>
     */
    private static function ratioCells(array $costs, array $contenders): array
    {
        $cells = [];
        foreach ($contenders as $contender) {
            $cells[$contender->label()] = sprintf('%.3f', $costs[$contender->value] / $costs['unprofiled']);
        }
        if (isset($costs['waiting'], $costs['idle'])) {
            $points = 100 * ($costs['waiting'] - $costs['idle']) / $costs['unprofiled'];
            $cells['points over idle'] = sprintf('%+.2f', $points);
            $cells['at most ' . self::IDLE_TARGET_POINTS] = Table::verdict($points <= self::IDLE_TARGET_POINTS);
        }
        return $cells;
    }

    /** @param list<Workload> $workloads */
    private function reportFixedCost(array $workloads): void
    {
        $requests = self::WARM_REQUESTS_PER_RUN * $this->options->runs;
        $workers = self::NEW_WORKERS_PER_RUN * $this->options->runs;
        $method = 'Time from connecting to a php-cgi worker to the end of its FastCGI response, by which the profile '
            . 'is written. The contenders take turns. Profiles have the default name, and pile up in one folder.';
        $warm = new Table("A warm worker, in milliseconds: the median (and quartiles) of $requests requests.");
        $first = new Table("A worker's first request, which calibrates: the same of $workers workers.");

        foreach ($this->combinations($workloads) as [$workload, $engine]) {
            $seconds = $this->timeRequests($workload, $engine, 1, 1 + $requests);
            $afterFirst = array_map(static fn (array $all): array => array_slice($all, 1), $seconds);
            $warm->add($workload, $engine, self::latencyCells($afterFirst));
            $first->add($workload, $engine, self::latencyCells($this->timeRequests($workload, $engine, $workers, 1)));
        }
        $this->printSection('Starting and writing a profile', $method, $warm, $first);
    }

    /** @return array<string, list<float>> Seconds, by contender. */
    private function timeRequests(Workload $workload, Engine $engine, int $generations, int $requestsEach): array
    {
        $contenders = [Contender::Unprofiled, ...$this->runner->available(Contender::Waiting), Contender::Profile];
        $names = array_column($contenders, 'value');
        $seconds = array_fill_keys($names, []);
        for ($generation = 0; $generation < $generations; $generation++) {
            $workers = $this->runner->startWorkers($workload, $engine, $contenders);
            for ($request = 0; $request < $requestsEach; $request++) {
                // A worker is still tidying up when the next is asked, so none may always follow the same one.
                shuffle($names);
                foreach ($names as $name) {
                    $seconds[$name][] = $workers[$name]->timeRequest();
                }
            }
        }
        return $seconds;
    }

    /**
     * @param array<string, list<float>> $seconds
     * @return array<string, string>
     */
    private static function latencyCells(array $seconds): array
    {
        $cells = $medians = [];
        foreach ($seconds as $name => $times) {
            $milliseconds = array_map(static fn (float $time): float => 1000 * $time, $times);
            $medians[$name] = Statistics::median($milliseconds);
            $cells[Contender::from($name)->label()] = Statistics::describe($milliseconds, '%.2f');
        }
        $addedMs = $medians['profile'] - $medians['unprofiled'];
        return $cells + [
            'profiling adds' => sprintf('%.2f', $addedMs),
            'under ' . self::FIXED_COST_TARGET_MS => Table::verdict($addedMs < self::FIXED_COST_TARGET_MS),
        ];
    }
}
