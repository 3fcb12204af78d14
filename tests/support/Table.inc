<?php

namespace Support;

/**
 * A profile as text for --EXPECT-- sections, sorted by name. Times are in nanoseconds.
 *
 * {gc} and {compile} are left out unless asked for, because they depend on opcache and on chance.
 */
final class Table
{
    private const INCIDENTAL = ['{gc}', '{compile}'];

    private string $event = Profile::TIME;
    private float $scale = 10;
    private array $hidden = self::INCIDENTAL;

    private function __construct(private readonly Profile $profile)
    {
    }

    public static function of(Profile $profile): self
    {
        return new self($profile);
    }

    /** Shows another event, rounded to multiples of $unit. */
    public function event(string $event, int $unit = 1): self
    {
        $this->event = $event;
        $this->scale = 1 / $unit;
        return $this;
    }

    /** Leaves out functions that only some PHP versions report. */
    public function without(string ...$names): self
    {
        array_push($this->hidden, ...$names);
        return $this;
    }

    public function withEverything(): self
    {
        $this->hidden = [];
        return $this;
    }

    /** Calls, self cost and inclusive cost. */
    public function functions(): string
    {
        return $this->functionRows(
            ['calls', 'self', 'inclusive', 'function'],
            fn (ProfiledFunction $f) => [$f->calls, $this->cost($f->self), $this->cost($f->inclusive), $f->name],
        );
    }

    /** Calls alone, for runs on the real clock. */
    public function calls(): string
    {
        return $this->functionRows(['calls', 'function'], fn (ProfiledFunction $f) => [$f->calls, $f->name]);
    }

    /** Calls, and where each function is declared. */
    public function places(): string
    {
        return $this->functionRows(
            ['calls', 'function at file:line'],
            fn (ProfiledFunction $f) => [$f->calls, "$f->name at $f->file:$f->line"],
        );
    }

    /** One row for each call record. */
    public function edges(): string
    {
        $records = array_filter(
            $this->profile->records,
            fn (CallRecord $r) => !array_intersect([$r->caller, $r->callee], $this->hidden),
        );
        usort(
            $records,
            fn ($a, $b) => strcmp($a->caller, $b->caller) ?: $a->line <=> $b->line ?: strcmp($a->callee, $b->callee),
        );
        $row = fn (CallRecord $r) => [$r->calls, $this->cost($r->inclusive), "$r->caller:$r->line => $r->callee"];
        return self::layOut(['calls', 'inclusive', 'caller:line => callee'], array_map($row, $records));
    }

    /** One line: the total, and the inclusive cost of each caller and callee that have any. */
    public function brief(): string
    {
        $costs = [];
        foreach ($this->profile->records as $record) {
            $pair = "$record->caller > $record->callee";
            $costs[$pair] = ($costs[$pair] ?? 0) + $this->cost($record->inclusive);
        }
        ksort($costs, SORT_STRING);
        $line = "total {$this->cost($this->profile->summary)}";
        foreach (array_filter($costs) as $pair => $cost) {
            $line .= ", $pair $cost";
        }
        return "$line\n";
    }

    /** The functions, then the edges. */
    public function all(): string
    {
        return $this->functions() . $this->edges();
    }

    private function functionRows(array $titles, callable $row): string
    {
        $functions = array_diff_key($this->profile->functions, array_flip($this->hidden));
        ksort($functions, SORT_STRING);
        return self::layOut($titles, array_map($row, array_values($functions)));
    }

    private function cost(array $costs): int
    {
        return (int) round($costs[$this->event] * $this->scale);
    }

    /** Widths are fixed, so that one wrong number shows as one wrong line. */
    private static function layOut(array $titles, array $rows): string
    {
        $format = '%5s' . str_repeat(' %9s', count($titles) - 2) . "  %s\n";
        return implode(array_map(fn (array $row) => vsprintf($format, $row), [$titles, ...$rows]));
    }
}
