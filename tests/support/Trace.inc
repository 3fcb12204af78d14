<?php

namespace Support;

/** A file of trace events, whose calls must be in order and well nested. Times are whole nanoseconds. */
final class Trace
{
    /** @var list<array{name: string, layer: string, start: int, end: int, depth: int}> */
    public array $calls = [];
    /** @var array<string, int> */
    public array $marks = [];
    /** @var array<int, int> bytes by time */
    public array $memory = [];
    public readonly string $dropped;

    public function __construct(string $path)
    {
        $file = json_decode(file_get_contents($path), true, flags: JSON_THROW_ON_ERROR);
        $this->dropped = $file['otherData']['dropped'];
        $ends = [];
        foreach ($file['traceEvents'] as $event) {
            $start = (int) round(1000 * $event['ts']);
            match ($event['ph']) {
                'X' => $this->addCall($event, $start, $ends),
                'C' => $this->memory[$start] = $event['args']['bytes'],
                'i' => $this->marks[$event['name']] = $start,
                'M' => null,
            };
        }
    }

    /** The calls that took any time, indented by depth, in microseconds. */
    public function outline(): string
    {
        $line = fn (array $call) => str_repeat('  ', $call['depth'])
            . sprintf("%s %g-%g %s\n", $call['name'], $call['start'] / 1000, $call['end'] / 1000, $call['layer']);
        return implode(array_map($line, array_filter($this->calls, fn (array $call) => $call['end'] > $call['start'])));
    }

    /** @return list<array> */
    public function named(string $name): array
    {
        return array_values(array_filter($this->calls, fn (array $call) => $call['name'] === $name));
    }

    private function addCall(array $event, int $start, array &$ends): void
    {
        $end = $start + (int) round(1000 * $event['dur']);
        while ($ends && end($ends) <= $start) {
            array_pop($ends);
        }
        if ($start < (end($this->calls)['start'] ?? 0) || ($ends && $end > end($ends))) {
            throw new Failure("The call $event[name] at $start is out of order, or outlasts its caller");
        }
        $this->calls[] = ['name' => $event['name'], 'layer' => $event['cat'], 'depth' => count($ends)]
            + compact('start', 'end');
        $ends[] = $end;
    }
}
