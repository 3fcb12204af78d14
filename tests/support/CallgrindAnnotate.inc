<?php

namespace Support;

/** Valgrind's callgrind_annotate, as an independent reader of our files. */
final class CallgrindAnnotate
{
    /**
     * Fails on any warning. Functions that cost nothing are left out.
     *
     * @return array<string, list<int>> costs by "FILE:FUNCTION", sorted by that
     */
    public static function costs(string $path, bool $inclusive): array
    {
        $options = ['--threshold=100', '--auto=no', '--show-percs=no', '--inclusive=' . ($inclusive ? 'yes' : 'no')];
        // It shortens paths beneath its working directory, so it gets an empty one.
        $outcome = (new Process(['callgrind_annotate', ...$options, $path], (new Scratch())->path))->wait();
        if ($outcome->status !== 0 || $outcome->stderr !== '') {
            throw new Failure("callgrind_annotate ended with {$outcome->ending()}:\n$outcome->stderr");
        }

        $costs = [];
        $table = explode('file:function', $outcome->stdout, 2)[1];
        preg_match_all('/^((?: *[\d,.]+ )+) *(\S.*)$/m', $table, $rows, PREG_SET_ORDER);
        foreach ($rows as [, $numbers, $name]) {
            $costs[$name] = array_map(intval(...), preg_split('/ +/', trim(str_replace(',', '', $numbers))));
        }
        ksort($costs, SORT_STRING);
        return array_filter($costs, array_sum(...));
    }
}
