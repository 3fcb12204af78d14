<?php

namespace Support;

/** Checks of the names that `profiler.details` gives to frames. */
final class Frames
{
    /**
     * Traces a program whose lines end in comments such as `//: php::PDO->exec DELETE FROM t`, with " | "
     * between several. Such a line must call those frames, and no other frame of the same functions.
     */
    public static function checkAnnotated(string $label, Script $script): void
    {
        $expected = self::annotations($script);
        $called = self::byLine($script->profile());
        $wrong = [];
        foreach ($expected as $line => $names) {
            $functions = array_map(self::functionOf(...), $names);
            $found = array_filter($called[$line] ?? [], fn ($name) => in_array(self::functionOf($name), $functions));
            sort($names);
            sort($found);
            if ($found !== $names) {
                $wrong[] = "line $line calls " . implode(' | ', $found ?: $called[$line] ?? [])
                    . ', not ' . implode(' | ', $names);
            }
        }
        Check::same($label, [], $wrong);
    }

    /** Samples an annotated program whose calls are slow. Each frame must appear on its line. */
    public static function checkSampled(string $label, Script $script): void
    {
        $called = self::byLine($script->ini(['profiler.mode' => 'sample'])->profile());
        $wrong = [];
        foreach (self::annotations($script) as $line => $names) {
            foreach (array_diff($names, $called[$line] ?? []) as $name) {
                $wrong[] = "line $line calls " . implode(' | ', $called[$line] ?? []) . ", not $name";
            }
        }
        Check::same($label, [], $wrong);
    }

    /**
     * Runs a program that must succeed, in both modes. Every format must show a label and none of the secrets.
     *
     * @param list<string> $secrets
     */
    public static function checkSecrets(Script $script, string $visible, array $secrets): void
    {
        $formats = ['cachegrind', 'kcachegrind', 'webgrind', 'pprof', 'folded', 'speedscope'];
        $pattern = '/[ -~]{0,80}(' . implode('|', array_map(fn ($text) => preg_quote($text, '/'), $secrets)) . ')/i';
        foreach (['profile', 'sample'] as $mode) {
            $run = self::succeed($script->ini([
                'profiler.mode' => $mode,
                'profiler.format' => implode(',', $formats),
                'profiler.output_dir' => $script->scratch->folder($mode),
            ]));
            $labelled = 0;
            $leaks = [];
            foreach ($run->files($mode) as $name) {
                $bytes = file_get_contents("{$script->scratch->path}/$mode/$name");
                $bytes = str_starts_with($bytes, "\x1f\x8b") ? gzdecode($bytes) : $bytes;
                $labelled += (int) str_contains($bytes, $visible);
                preg_match_all($pattern, $bytes, $matches);
                $leaks += $matches[0] ? [$name => $matches[0]] : [];
            }
            Check::same("$mode: every format has labels", count($formats), $labelled);
            Check::same("$mode: no format has a secret", [], $leaks);
        }
    }

    /**
     * Runs a program whose listeners are named on_* and call usleep(), and keeps only those and the labelled frames.
     *
     * @return list<string> the sorted stacks that lead to a sleep
     */
    public static function aboveListeners(Script $script, string $mode): array
    {
        $path = self::succeed($script->ini(['profiler.mode' => $mode, 'profiler.format' => 'folded']))->path();
        preg_match_all('/^(.*);php::usleep \d+$/m', file_get_contents($path), $stacks);
        unlink($path);
        $shorten = fn (string $stack) => implode(' > ', preg_grep('/^on_|^[^ ]+ /', explode(';', $stack)));
        $stacks = array_unique(array_map($shorten, $stacks[1]));
        sort($stacks);
        return $stacks;
    }

    /** @return array<int, list<string>> the frames that each line of main.php calls */
    public static function byLine(Profile $profile): array
    {
        $called = [];
        foreach ($profile->records as $record) {
            $names = $called[$record->line] ?? [];
            if ($profile->function($record->caller)->file === 'main.php' && !in_array($record->callee, $names, true)) {
                $called[$record->line][] = $record->callee;
            }
        }
        return $called;
    }

    /** @return non-empty-array<int, list<string>> the frames that main.php expects, by line */
    public static function annotations(Script $script): array
    {
        $expected = [];
        $lines = file("{$script->scratch->path}/main.php", FILE_IGNORE_NEW_LINES);
        foreach (preg_filter('~^.* //: ~', '', $lines) as $index => $text) {
            $expected[$index + 1] = explode(' | ', $text);
        }
        return $expected ?: throw new Failure('The program has no annotations');
    }

    private static function succeed(Script $script): Run
    {
        $run = $script->run();
        if ($run->outcome->status !== 0) {
            throw new Failure("The program ended with {$run->outcome->ending()}:\n{$run->outcome->stdout}");
        }
        return $run;
    }

    private static function functionOf(string $frame): string
    {
        return explode(' ', $frame)[0];
    }
}
