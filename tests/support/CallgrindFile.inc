<?php

namespace Support;

/** A file of instruction counts, from Callgrind or from `php-profiler run --valgrind`. */
final class CallgrindFile
{
    /** With paths relative to the scratch folder. */
    public readonly string $text;

    /** @var ?array<string, int> */
    private ?array $selfCosts = null;

    public function __construct(private readonly string $path, private readonly Scratch $scratch)
    {
        $this->text = $scratch->strip(is_file($path) ? file_get_contents($path) : throw new Failure("No file $path"));
    }

    public function total(): int
    {
        return (int) $this->header('totals');
    }

    public function header(string $name): string
    {
        return preg_match("/^$name: (.*)$/m", $this->text, $match) ? $match[1] : throw new Failure("No $name");
    }

    /** @return array<string, int> PHP functions' self costs by "FILE:FUNCTION", as callgrind_annotate reads them */
    public function phpCosts(): array
    {
        if ($this->selfCosts === null) {
            $this->selfCosts = [];
            foreach (CallgrindAnnotate::costs($this->path, false) as $name => [$cost]) {
                if (str_starts_with($name, $this->scratch->path) || str_starts_with($name, 'php:internal:')) {
                    $this->selfCosts[preg_replace('/ \[\?\?\?\]$/', '', $this->scratch->strip($name))] = $cost;
                }
            }
        }
        return $this->selfCosts;
    }

    public function phpCost(string $name): int
    {
        return $this->phpCosts()[$name]
            ?? throw new Failure("No $name among: " . implode(', ', array_keys($this->phpCosts())));
    }

    /**
     * Needs uncompressed names, which the tool writes.
     *
     * @return array<string, array{calls: int, cost: int}> by callee
     */
    public function callees(string $caller): array
    {
        $callees = [];
        preg_match_all('/^fn=' . preg_quote($caller, '/') . '\n(?:(?!fn=).*\n)*+/m', $this->text, $blocks);
        preg_match_all('/^cfn=(.*)\ncalls=(\d+) .*\n\d+ (\d+)$/m', implode($blocks[0]), $records, PREG_SET_ORDER);
        foreach ($records as [, $name, $calls, $cost]) {
            $callees[$name]['calls'] = ($callees[$name]['calls'] ?? 0) + (int) $calls;
            $callees[$name]['cost'] = ($callees[$name]['cost'] ?? 0) + (int) $cost;
        }
        return $callees;
    }
}
