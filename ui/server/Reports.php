<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Makes the reports and the downloads. Recordings go by their ids, which the tool looks for in the folder. */
final class Reports
{
    private const HTML = 'Content-Type: text/html; charset=utf-8';
    private const SLOW_SHARE = 0.1;

    public function __construct(private readonly Settings $settings, private readonly Tool $tool)
    {
    }

    /** The parameter `open` is an id, two ids with a comma between them, "merged" or "slow". */
    public function open(Query $query): void
    {
        match ($open = $query->text('open')) {
            'merged' => $this->merged($query),
            'slow' => $this->slowAgainstTypical($query),
            default => $this->tool->send(
                $this->html(array_map($this->operand(...), explode(',', $open, 2))),
                [self::HTML],
            ),
        };
    }

    public function download(string $id, string $format): void
    {
        $operand = $this->operand($id);
        if (!preg_match('/^[a-z]+$/D', $format)) {
            throw new Refusal('That is not the name of a format.', 400);
        }

        $name = match ($format) {
            'html' => "report.$id.html",
            'pprof' => "pprof.out.$id.gz",
            'speedscope', 'trace' => "$format.out.$id.json",
            'xhprof' => "$id.profiler.xhprof",
            'webgrind' => "cachegrind.out.$id",
            default => "$format.out.$id",
        };
        $this->tool->send(
            $format === 'html' ? $this->html([$operand]) : ['convert', "--format=$format", $operand],
            ['Content-Type: application/octet-stream', "Content-Disposition: attachment; filename=\"$name\""],
        );
    }

    private function operand(string $id): string
    {
        // The tool would take a file of that name first, though it might be a link to anywhere.
        if (!preg_match('/^[0-9a-f]{12}$/D', $id) || is_link("{$this->settings->folder}/$id")) {
            throw new Refusal('That is not the id of a recording.', 400);
        }
        return "./$id";
    }

    /**
     * @param list<string> $arguments
     * @return list<string>
     */
    private function html(array $arguments): array
    {
        return ['html', '--output=-', ...$this->settings->sourceOptions, ...$arguments];
    }

    /**
     * Only recordings of one mode add up, so it keeps those of the commonest.
     *
     * @return array{list<array<string, mixed>>, string} The rows, the slowest first, and words for any others.
     */
    private function select(Query $query): array
    {
        $all = json_decode($this->tool->read(['list', '--json', '--sort=duration', ...$query->options(), '.']), true);
        $byMode = [[]];

        foreach ($all['profiles'] as $row) {
            $byMode[$row['mode'] ?? 'profile'][] = $row;
        }
        usort($byMode, fn (array $a, array $b): int => count($b) <=> count($a));

        $others = $all['matches'] - count($byMode[0]);
        return [$byMode[0], $others ? ", without $others in other modes" : ''];
    }

    private function merged(Query $query): void
    {
        [$rows, $others] = $this->select($query);
        if (!$rows) {
            throw new Refusal('No recording passes the filters.', 422);
        }
        $this->sendSums(['sum' => $rows], sprintf('%s · the sum of %d%s', $query->subject(), count($rows), $others));
    }

    /** Both sides have as many recordings, so that their sums compare. */
    private function slowAgainstTypical(Query $query): void
    {
        [$rows, $others] = $this->select($query);
        $rows = array_filter($rows, fn (array $row): bool => $row['wall_ns'] !== null);
        if (count($rows) < 2) {
            throw new Refusal('It takes two recordings with a wall time to tell slow from typical.', 422);
        }

        $count = (int) ceil(count($rows) * self::SLOW_SHARE);
        $typical = array_slice($rows, (int) ceil((count($rows) - $count) / 2), $count);
        $total = count($rows);
        $sides = $count > 1
            ? "the $count slowest of $total against $count typical ones, summed"
            : "the slowest of $total against a typical one";
        $this->sendSums(
            ['typical' => $typical, 'slowest' => array_slice($rows, 0, $count)],
            "{$query->subject()} · $sides$others",
        );
    }

    /** @param array<string, list<array<string, mixed>>> $sums The rows of each, by the name that the report shows. */
    private function sendSums(array $sums, string $title): void
    {
        mkdir($folder = __DIR__ . '/' . bin2hex(random_bytes(8)));
        try {
            foreach ($sums as $name => $rows) {
                $operands = array_map($this->operand(...), array_column($rows, 'id'));
                // A recording by itself keeps its facts and its timeline.
                $command = count($rows) > 1 ? 'merge' : 'convert';
                $this->tool->read([$command, '--format=phpprof', "--output=$folder/$name", ...$operands]);
            }
            $this->tool->send($this->html(["--title=$title", ...array_keys($sums)]), [self::HTML], $folder);
        } finally {
            array_map(fn (string $name): bool => @unlink("$folder/$name"), array_keys($sums));
            rmdir($folder);
        }
    }
}
