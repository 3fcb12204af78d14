<?php

namespace Support;

/**
 * A strict reader of our cachegrind files, plain or gzipped.
 *
 * It accepts only what all of KCachegrind, Webgrind, callgrind_annotate, speedscope and gprof2dot
 * read correctly, so every test that reads a profile also checks the format.
 */
final class Cachegrind
{
    private const NUMBER = '(?:0|[1-9]\d{0,18})';

    /** @var list<string> */
    private array $lines;
    private int $next = 0;
    /** @var list<string> */
    private array $events;
    /** @var array{file: array<int, string>, function: array<int, string>} by id */
    private array $names = ['file' => [], 'function' => []];
    /** @var array{file: array<string, int>, function: array<string, int>} by name */
    private array $ids = ['file' => [], 'function' => []];
    /** @var array<string, ProfiledFunction> */
    private array $functions = [];
    /** @var array<string, CallRecord> */
    private array $records = [];
    /** @var array<string, true> functions that have had a block other than a stub */
    private array $complete = [];
    private bool $byLine = false;

    private function __construct(private readonly \Closure $rename)
    {
    }

    /** @param ?\Closure(string): string $rename applied to the header and the names of files and functions */
    public static function read(string $path, ?\Closure $rename = null): Profile
    {
        $bytes = file_get_contents($path);
        if (str_ends_with($path, '.gz')) {
            $bytes = @gzdecode($bytes) ?: throw new Failure("$path is not a whole gzip file");
        }
        return self::parse($bytes, $rename);
    }

    public static function parse(string $text, ?\Closure $rename = null): Profile
    {
        $profile = (new self($rename ?? fn (string $name) => $name))->file($text);
        Totals::check($profile);
        return $profile;
    }

    private function file(string $text): Profile
    {
        $this->split($text);
        [$header, $descriptions] = $this->header();
        $this->byLine = in_array($descriptions['Mode'] ?? null, ['sample', 'memory'], true);
        while ($this->comes('fl=')) {
            $this->block();
        }
        $summary = $this->costs($this->take('summary: (.*)', 'a block or the summary')[1]);
        $this->take('', 'a blank line');
        if ($this->next !== count($this->lines)) {
            $this->fail('there is text after the summary');
        }
        if (isset($this->functions[Profile::ROOT])) {
            $this->functions[Profile::ROOT]->calls = 1;
            $this->functions[Profile::ROOT]->inclusive = $summary;
        }
        return new Profile($header, $descriptions, $this->functions, array_values($this->records), $summary);
    }

    private function split(string $text): void
    {
        if (!str_ends_with($text, "\n")) {
            $this->fail('the last line is cut short');
        }
        $this->lines = explode("\n", substr($text, 0, -1));
        foreach ($this->lines as $index => $line) {
            $this->next = $index + 1;
            match (true) {
                !preg_match('//u', $line) => $this->fail('invalid UTF-8'),
                (bool) preg_match('/[\x00-\x1f\x7f]/', $line) => $this->fail('a control byte'),
                str_ends_with($line, ' ') => $this->fail('a trailing space'),
                default => null,
            };
        }
        $this->next = 0;
    }

    private function header(): array
    {
        $this->take('version: 1', 'the version');
        $header['creator'] = $this->take('creator: (.+)', 'the creator')[1];
        // Webgrind's test. If it fails, source links lose their line numbers.
        if (!version_compare(preg_replace('/[^0-9.]/', '', $header['creator']), '2.1', '>')) {
            $this->fail('the digits of the creator are not a version above 2.1');
        }
        $header['cmd'] = ($this->rename)($this->take('cmd: (.+)', 'the command')[1]);
        $header['pid'] = $this->take('pid: ([1-9]\d*)', 'the process id')[1];
        $this->take('part: 1', 'the part');
        $descriptions = [];
        while ($this->comes('desc:')) {
            [, $name, $text] = $this->take('desc: ([^:]+): (.+)', 'a description');
            if (isset($descriptions[$name])) {
                $this->fail('a repeated description');
            }
            $descriptions[$name] = ($this->rename)($text);
        }
        $this->take('positions: line', 'the positions');
        $this->take('', 'a blank line');
        $this->events = explode(' ', $this->take('events: (\S+(?: \S+)*)', 'the events')[1]);
        $this->take('', 'a blank line');
        return [$header, $descriptions];
    }

    private function block(): void
    {
        $file = $this->name('fl', 'file');
        $name = $this->name('fn', 'function');
        $function = $this->functions[$name] ??= new ProfiledFunction($name, $file, $this->events);
        if ($function->file !== $file) {
            $this->fail("$name has two files");
        }
        // A cycle has no post-order, so one empty block may come first to introduce a function.
        if (isset($this->complete[$name]) || (++$function->blocks > 2 && !$this->byLine)) {
            $this->fail("$name has more than one block");
        }
        [$function->line, $costs] = $this->costLine();
        foreach (array_filter($costs) as $event => $cost) {
            $function->self[$event] += $cost;
            $function->byLine[$event][$function->line] = ($function->byLine[$event][$function->line] ?? 0) + $cost;
        }
        // In the modes that know lines, a function has a block for each, and its calls in the last.
        if ((array_sum($costs) > 0 && !$this->byLine) || $this->comes('cfl=')) {
            $this->complete[$name] = true;
        }
        while ($this->comes('cfl=')) {
            $this->callRecord($name);
        }
        $this->take('', 'a call record or a blank line');
    }

    private function callRecord(string $caller): void
    {
        $file = $this->name('cfl', 'file');
        $name = $this->name('cfn', 'function');
        $callee = $this->functions[$name] ?? $this->fail("$name is called before its block");
        if ($callee->file !== $file) {
            $this->fail("$name has two files");
        }
        $calls = (int) $this->take('calls=([1-9]\d*) 0 0', 'a call count above zero')[1];
        [$line, $costs] = $this->costLine();
        $key = "$caller\n$name\n$line";
        if (isset($this->records[$key])) {
            $this->fail('a call site has two records for one callee');
        }
        $this->records[$key] = new CallRecord($caller, $name, $line, $calls, $costs);
        $callee->calls += $calls;
        foreach ($costs as $event => $cost) {
            $callee->inclusive[$event] += $cost;
        }
    }

    private function name(string $key, string $kind): string
    {
        $match = $this->take("$key=\\(([1-9]\\d*)\\)(?: (\\S.*))?", "$key= with a compressed name");
        $id = (int) $match[1];
        if (!isset($match[2])) {
            return $this->names[$kind][$id] ?? $this->fail("the $kind id is not defined");
        }
        $name = ($this->rename)($match[2]);
        match (true) {
            isset($this->names[$kind][$id]) => $this->fail("the $kind id is defined twice"),
            $id !== count($this->names[$kind]) + 1 => $this->fail("the $kind ids are not dense"),
            isset($this->ids[$kind][$name]) => $this->fail("the $kind name has two ids"),
            (bool) preg_match('/<(?![ =>]|%20$)/', $name) => $this->fail('a "<" in a name'),
            default => null,
        };
        $this->ids[$kind][$name] = $id;
        return $this->names[$kind][$id] = $name;
    }

    /** @return array{int, array<string, int>} the line number and the costs */
    private function costLine(): array
    {
        [, $line, $costs] = $this->take('(' . self::NUMBER . ') (.*)', 'a cost line');
        return [(int) $line, $this->costs($costs)];
    }

    private function costs(string $text): array
    {
        $values = explode(' ', $text);
        if (count($values) !== count($this->events)) {
            $this->fail('expected one cost for each event');
        }
        foreach ($values as $value) {
            // A negative number that wrapped round is too large to survive the cast.
            if ((string) (int) $value !== $value || $value < 0) {
                $this->fail('a cost is not a natural number');
            }
        }
        return array_combine($this->events, array_map(intval(...), $values));
    }

    private function comes(string $prefix): bool
    {
        return str_starts_with($this->lines[$this->next] ?? '', $prefix);
    }

    private function take(string $pattern, string $what): array
    {
        $line = $this->lines[$this->next++] ?? null;
        if ($line === null || !preg_match("/^$pattern$/D", $line, $match)) {
            $this->fail("expected $what");
        }
        return $match;
    }

    private function fail(string $problem): never
    {
        $line = addcslashes($this->lines[$this->next - 1] ?? '', "\0..\37\177..\377");
        throw new Failure("Bad cachegrind file: $problem (line $this->next: $line)");
    }
}
