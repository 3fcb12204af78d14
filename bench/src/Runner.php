<?php

declare(strict_types=1);

namespace Bench;

/** Runs workloads under contenders, and checks that each contender did its job. */
final class Runner
{
    private readonly string $folder;

    public function __construct(private readonly Build $build, private readonly Options $options)
    {
        $this->folder = sys_get_temp_dir() . '/profiler-bench.' . bin2hex(random_bytes(6));
        mkdir($this->folder, 0700);
    }

    public function __destruct()
    {
        $this->deleteProfiles();
        rmdir($this->folder);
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
     * @return \Generator<Run>
     */
    public function interleave(Workload $workload, Engine $engine, array $contenders): \Generator
    {
        for ($round = 0; $round < $this->options->runs; $round++) {
            foreach ([Contender::Unprofiled, ...$contenders] as $contender) {
                if ($round < $contender->runs($this->options)) {
                    yield $this->run($workload, $engine, $contender);
                }
            }
        }
    }

    /** @param list<string> $wrapper A command that runs PHP, such as valgrind. */
    public function run(Workload $workload, Engine $engine, Contender $contender, array $wrapper = []): Run
    {
        $this->deleteProfiles();
        $command = $this->command($engine, $contender, $workload->modules());
        $process = Process::run([...$wrapper, ...$command, $workload->path()]);

        $profiles = array_values(array_filter(glob("$this->folder/*"), filesize(...)));
        if (count($profiles) !== (int) $contender->writesProfile()) {
            throw new \RuntimeException(
                sprintf('%s wrote %d profiles of %s.', $contender->label(), count($profiles), $workload->name),
            );
        }
        return new Run($contender, $process, $profiles[0] ?? null);
    }

    public function runTool(string ...$arguments): Process
    {
        return Process::run([dirname($this->build->extension, 2) . '/php-profiler', ...$arguments]);
    }

    /**
     * @param list<Contender> $contenders
     * @return array<string, FastCgiWorker> By contender. Each stops when it is dropped.
     */
    public function startWorkers(Workload $workload, Engine $engine, array $contenders): array
    {
        $this->deleteProfiles();
        $workers = [];
        foreach ($contenders as $contender) {
            $command = $this->command($engine, $contender, $workload->modules(), cgi: true);
            $workers[$contender->value] = new FastCgiWorker($command, $contender, $workload);
        }
        return $workers;
    }

    /**
     * Starts each contender under each engine. A peer may switch the JIT off, which the text then says;
     * for any other contender that is an error.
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
                    $sentences[] = $contender->isPeer() ? $sentence : throw new \RuntimeException($sentence);
                }
            }
        }
        return implode(' ', array_unique($sentences));
    }

    private function evaluate(Engine $engine, Contender $contender, string $code): string
    {
        return Process::run([...$this->command($engine, $contender, []), '-r', $code])->output;
    }

    /**
     * @param list<string> $modules
     * @return list<string>
     */
    private function command(Engine $engine, Contender $contender, array $modules, bool $cgi = false): array
    {
        return $this->build->command([
            ...$engine->settings($this->build),
            ...array_merge(...array_map($this->build->load(...), $modules)),
            ...$contender->settings($this->build, $this->folder),
        ], $cgi);
    }

    private function deleteProfiles(): void
    {
        array_map(unlink(...), glob("$this->folder/*"));
        clearstatcache();
    }
}
