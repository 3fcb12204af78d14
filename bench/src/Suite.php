<?php

declare(strict_types=1);

namespace Bench;

/** Each class in bench/suites is a suite, named after its file. */
abstract class Suite
{
    final public function __construct(protected readonly Runner $runner, protected readonly Options $options)
    {
    }

    /** @return list<Engine> Those that it measures unless the command line names some. */
    public static function defaultEngines(Options $options): array
    {
        return Engine::cases();
    }

    /** @return list<string> The names of the workloads that it can measure. */
    abstract public function workloads(): array;

    /**
     * Measures, and prints the method and the results as Markdown.
     *
     * @param non-empty-list<Workload> $workloads
     */
    abstract public function report(array $workloads): void;

    /**
     * @param list<Workload> $workloads
     * @return \Generator<array{Workload, Engine}> Announces each on stderr, as a suite takes minutes.
     */
    protected function combinations(array $workloads): \Generator
    {
        foreach ($workloads as $workload) {
            foreach ($this->options->engines as $engine) {
                fwrite(STDERR, "Measuring {$workload->label()}, {$engine->label()}\n");
                yield [$workload, $engine];
            }
        }
    }

    protected function printSection(string $title, string $method, Table ...$tables): void
    {
        echo "## $title\n\n", wordwrap($method, 110), "\n\n";
        foreach ($tables as $table) {
            echo $table->render();
        }
    }
}
