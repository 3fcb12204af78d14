<?php

declare(strict_types=1);

namespace Bench;

/** Runs workloads under contenders, and checks that each contender did its job. */
final class Runner
{
    private const EXCIMER_RETRIES = 5;

    private readonly ProfileFolder $folder;
    private bool $weighs = false;

    public function __construct(public readonly Build $build, private readonly Options $options)
    {
        $this->folder = new ProfileFolder();
    }

    /** A runner whose runs have a peak memory, at the price that Process::weigh() names. */
    public function weighing(): self
    {
        $runner = clone $this;
        $runner->weighs = true;
        return $runner;
    }

    /** @return list<Contender> Those that the command line selects and that exist for this PHP. */
    public function available(Contender ...$wanted): array
    {
        return array_values(array_filter($wanted, fn (Contender $contender): bool
            => in_array($contender, $this->options->contenders, true)
                && (!$contender->isPeer() || $this->build->peersFolder !== null)));
    }

    /**
     * Takes turns, so that a slow spell of the machine falls on all alike. Each round begins unprofiled.
     *
     * @param list<Contender> $contenders
     * @param ?int $rounds Fewer than the command line asks for.
     * @return \Generator<Run>
     */
    public function interleave(Workload $workload, Engine $engine, array $contenders, ?int $rounds = null): \Generator
    {
        for ($round = 0; $round < ($rounds ?? $this->options->runs); $round++) {
            foreach ([Contender::Unprofiled, ...$contenders] as $contender) {
                if ($round < $contender->runs($this->options)) {
                    yield $this->run($workload, $engine, $contender);
                }
            }
        }
    }

    /**
     * Interleaves, and throws unless every run prints what the unprofiled one does.
     *
     * @param list<Contender> $contenders
     * @return array<string, list<Run>> By contender.
     */
    public function compare(Workload $workload, Engine $engine, array $contenders, ?int $rounds = null): array
    {
        $runs = [];
        foreach ($this->interleave($workload, $engine, $contenders, $rounds) as $run) {
            $runs[$run->contender->value][] = $run;
            $run->requireOutputOf($runs['unprofiled'][0]);
        }
        return $runs;
    }

    /**
     * @param list<string> $settings These override the contender's own.
     * @param list<string> $wrapper A command that runs PHP, such as valgrind.
     */
    public function run(
        Workload $workload,
        Engine $engine,
        Contender $contender,
        array $settings = [],
        array $wrapper = [],
    ): Run {
        $php = $this->build->command([...$this->settings($engine, $contender, $workload->modules()), ...$settings]);
        $process = $this->execute([...$wrapper, ...$php, $workload->path()], $contender);
        return new Run($contender, $process, $this->folder->profileOf($contender));
    }

    public function tool(): string
    {
        return dirname($this->build->extension, 2) . '/php-profiler';
    }

    public function runTool(string ...$arguments): Process
    {
        return Process::weigh([$this->tool(), ...$arguments]);
    }

    /**
     * @param list<Contender> $contenders
     * @return array<string, FastCgiWorker> By contender. Each stops when it is dropped.
     */
    public function startWorkers(Workload $workload, Engine $engine, array $contenders): array
    {
        $this->folder->clear();
        $workers = [];
        foreach ($contenders as $contender) {
            $command = $this->build->command($this->settings($engine, $contender, $workload->modules()), cgi: true);
            $workers[$contender->value] = new FastCgiWorker($command, $contender, $workload);
        }
        return $workers;
    }

    /**
     * Starts each contender under each engine. Some may switch the JIT off, which the text then says;
     * for the others that is an error.
     *
     * @param list<Contender> $contenders
     */
    public function describe(array $contenders): string
    {
        $sentences = [];
        foreach ([Contender::Unprofiled, ...$contenders] as $contender) {
            if ($contender->module() !== null) {
                $code = "echo (new ReflectionExtension('{$contender->module()}'))->getVersion();";
                $sentences[] = "{$contender->module()} is version {$this->evaluate(Engine::Plain, $contender, $code)}.";
            }
            foreach ($this->options->engines as $engine) {
                $actual = Engine::from($this->evaluate($engine, $contender, Engine::PROBE));
                if ($actual !== $engine) {
                    $sentence = "With {$contender->label()}, '{$engine->label()}' falls back to '{$actual->label()}'.";
                    $sentences[] = $contender->maySwitchJitOff() ? $sentence : throw new \RuntimeException($sentence);
                }
            }
        }
        return implode(' ', array_unique($sentences));
    }

    private function evaluate(Engine $engine, Contender $contender, string $code): string
    {
        $php = $this->build->command($this->settings($engine, $contender, []));
        $process = $this->execute([...$php, '-r', $code], $contender);
        if ($map = $contender->perfMapOf($process->pid)) {
            unlink($map);
        }
        return $process->output;
    }

    /**
     * Excimer 1.0 now and then aborts, when a late tick meets its module's shutdown. That run is repeated.
     *
     * @param list<string> $command
     */
    private function execute(array $command, Contender $contender, int $retries = self::EXCIMER_RETRIES): Process
    {
        $this->folder->clear();
        try {
            return $this->weighs ? Process::weigh($command) : Process::run($command);
        } catch (\RuntimeException $error) {
            $aborted = $contender === Contender::Excimer && str_contains($error->getMessage(), 'pthread_mutex');
            if (!$aborted || $retries === 0) {
                throw $error;
            }
            fwrite(STDERR, "Excimer aborted at shutdown; repeating that run\n");
            return $this->execute($command, $contender, $retries - 1);
        }
    }

    /**
     * @param list<string> $modules
     * @return list<string>
     */
    private function settings(Engine $engine, Contender $contender, array $modules): array
    {
        return [
            ...$engine->settings($this->build),
            ...array_merge(...array_map($this->build->load(...), $modules)),
            ...$contender->settings($this->build, $this->folder->path),
        ];
    }
}
