<?php

declare(strict_types=1);

namespace Bench;

/** A Markdown table, padded so that it also reads well in a terminal. */
final class Table
{
    /** @var list<array<string, string>> */
    private array $rows = [];

    public function __construct(private readonly string $caption)
    {
    }

    public static function verdict(bool $met): string
    {
        return $met ? 'met' : 'MISSED';
    }

    /** @param array<string, string> $cells By column heading; the same headings for every row. */
    public function add(Workload $workload, Engine $engine, array $cells): void
    {
        $this->rows[] = ['workload' => $workload->label(), 'engine' => $engine->label()] + $cells;
    }

    /** Empty if there are no rows. */
    public function render(): string
    {
        if ($this->rows === []) {
            return '';
        }
        $headings = array_keys($this->rows[0]);
        $widths = array_map(
            fn (string $name): int => max(array_map(strlen(...), [$name, ...array_column($this->rows, $name)])),
            $headings,
        );
        $rule = array_map(static fn (int $width): string => str_repeat('-', $width), $widths);

        $text = wordwrap($this->caption, 110) . "\n\n";
        foreach ([$headings, $rule, ...$this->rows] as $cells) {
            $text .= '| ' . implode(' | ', array_map(str_pad(...), $cells, $widths)) . " |\n";
        }
        return "$text\n";
    }
}
