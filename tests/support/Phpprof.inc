<?php

namespace Support;

/** Reads a whole phpprof file by docs/phpprof.md alone, and shares no code with the profiler. */
final class Phpprof
{
    private const FUNCTION_FIELDS = [
        'file', 'line', 'ordinal', 'kind', 'flags', 'class' => 'part', 'class_first', 'class_last',
        'own_name' => 'part', 'place' => 'part', 'first', 'last', 'namesake', 'detail_kind', 'detail' => 'part',
    ];

    public array $run = [];
    public array $metrics = [];
    public array $facts = [];
    public array $labels = [];
    /** Both are numbered from 1. */
    public array $files = [];
    public array $functions = [];
    /** Their costs are scaled. */
    public array $nodes = [];
    public array $edges = [];
    public ?int $peakNode = null;
    /** These two keep the file's unit of time. */
    public array $timeline = [];
    public array $calls = [];
    /** @var list<string> */
    public array $tags = [];

    private string $bytes;
    private int $at;

    public function __construct(string $file)
    {
        self::require(str_starts_with($file, "\x89phpprof" . pack('V', 1)), 'the signature');
        for ($start = 12; end($this->tags) !== 'DONE'; $start += 8 + $length + 8) {
            self::require($start + 16 <= strlen($file), 'a last section');
            ['tag' => $tag, 'length' => $length] = unpack('a4tag/Vlength', $file, $start);
            $covered = substr($file, $start, 8 + $length);
            self::require(self::checksum($covered) === substr($file, $start + 8 + $length, 8), "the checksum of $tag");
            self::require(($tag === 'HEAD') === !$this->tags, 'HEAD first and once');
            $this->tags[] = $tag;
            $this->readSection($tag, substr($covered, 8));
        }
        self::require($start === strlen($file), 'nothing after DONE');
        $this->scale();
    }

    /** As its eight bytes. */
    public static function checksum(string $bytes): string
    {
        $a = $b = 0;
        foreach (unpack('V*', "$bytes\0\0\0") as $word) {
            $a = ($a + $word) % 0xffffffff;
            $b = ($b + $a) % 0xffffffff;
        }
        return pack('VV', $a, $b);
    }

    /** @return array<string, list<int>> by the function's name: its calls, and then its self cost in each metric */
    public function selfCosts(): array
    {
        $totals = [];
        foreach ([...$this->nodes, ...$this->edges] as $entry) {
            $owner = $entry['function'] ?: $entry['caller'] ?? $this->nodes[$entry['parent']]['function'];
            $name = $this->functions[$owner]['name'];
            foreach ([$entry['function'] ? $entry['calls'] : 0, ...$entry['costs']] as $column => $amount) {
                $totals[$name][$column] = ($totals[$name][$column] ?? 0) + $amount;
            }
        }
        ksort($totals);
        return $totals;
    }

    private function readSection(string $tag, string $payload): void
    {
        $readEntry = match ($tag) {
            'HEAD' => fn () => $this->record($this->readHeadRecord(...)),
            'FILE' => fn () => $this->files[count($this->files) + 1] = $this->string(),
            'FUNC' => fn () => $this->record($this->readFunction(...)),
            'NODE' => $this->readNode(...),
            'EDGE' => $this->readEdge(...),
            'peak' => fn () => $this->peakNode = $this->number(),
            'time' => $this->readTimeline(...),
            'call' => $this->readCall(...),
            default => self::require($tag === 'DONE' || !preg_match('/^[A-Z]/', $tag), "no section $tag"),
        };
        [$this->bytes, $this->at] = [$payload, 0];
        while ($readEntry && $this->at < strlen($payload)) {
            $readEntry();
        }
    }

    private function readHeadRecord(): void
    {
        match ($this->number()) {
            1 => $this->run = ['creator' => $this->string(), 'command' => $this->string(), 'pid' => $this->number()],
            2 => $this->metrics[] = $this->numbers('kind', 'unit', 'flags')
                + ['name' => $this->string(), 'foreign' => $this->string(), 'scale' => unpack('e', $this->take(8))[1]],
            3 => $this->facts[] = $this->numbers('kind', 'value')
                + ['name' => $this->string(), 'text' => $this->string()],
            4 => $this->labels += [$this->string() => $this->string()],
            default => null,
        };
    }

    private function readFunction(): void
    {
        $function = ['name' => $this->string()];
        foreach (self::FUNCTION_FIELDS as $key => $field) {
            $function += $field === 'part'
                ? [$key => substr($function['name'], $this->number(), $this->number())]
                : $this->numbers($field);
        }
        self::require(isset($this->files[$function['file']]), 'a file before its functions');
        $this->functions[count($this->functions) + 1] = $function;
    }

    private function readNode(): void
    {
        $this->nodes[] = ['parent' => count($this->nodes) - $this->number()] + $this->call();
    }

    private function readEdge(): void
    {
        $this->edges[] = $this->numbers('caller') + $this->call() + ['inclusive' => $this->costs()];
    }

    private function readTimeline(): void
    {
        $this->timeline = ['unit_ns' => unpack('e', $this->take(8))[1], 'memory' => []]
            + $this->numbers('end', 'response', 'least_call', 'least_query', 'least_notable', 'memory_shift');
        for ($count = $this->number(); $count > 0; $count--) {
            $this->timeline['memory'][] = $this->number();
        }
    }

    private function readCall(): void
    {
        $call = $this->numbers('node', 'group', 'end', 'duration');
        $call['end'] += end($this->calls)['end'] ?? 0;
        $this->calls[] = $call;
    }

    private function call(): array
    {
        $call = $this->numbers('function', 'line', 'calls') + ['costs' => $this->costs()];
        self::require($call['function'] <= count($this->functions), 'a function before its calls');
        return $call;
    }

    private function costs(): array
    {
        return array_map(fn () => $this->number(), $this->metrics);
    }

    private function scale(): void
    {
        $children = [];
        foreach (array_slice($this->nodes, 1, preserve_keys: true) as $number => $node) {
            $children[$node['parent']][] = $number;
        }
        foreach ($this->metrics as $column => ['scale' => $scale]) {
            $raw = $given = 0;
            for ($stack = [0]; $stack && $scale !== 1.0; array_push($stack, ...$children[$number] ?? [])) {
                $number = array_pop($stack);
                $raw += $this->nodes[$number]['costs'][$column];
                $given += $this->nodes[$number]['costs'][$column] = (int) floor($raw * $scale + 0.5) - $given;
            }
        }
    }

    private function record(callable $readFields): void
    {
        $record = $this->string();
        $outer = [$this->bytes, $this->at];
        [$this->bytes, $this->at] = [$record, 0];
        $readFields();
        [$this->bytes, $this->at] = $outer;
    }

    private function numbers(string ...$names): array
    {
        return array_combine($names, array_map(fn () => $this->number(), $names));
    }

    private function number(): int
    {
        $number = $shift = 0;
        do {
            $byte = ord($this->take(1));
            $number |= ($byte & 0x7f) << $shift;
            $shift += 7;
        } while ($byte & 0x80);
        return $number;
    }

    private function string(): string
    {
        return $this->take($this->number());
    }

    private function take(int $length): string
    {
        self::require($this->at + $length <= strlen($this->bytes), 'whole fields');
        $this->at += $length;
        return substr($this->bytes, $this->at - $length, $length);
    }

    private static function require(bool $holds, string $rule): void
    {
        if (!$holds) {
            throw new Failure("The phpprof file breaks a rule: $rule");
        }
    }
}
