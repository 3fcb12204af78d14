<?php

namespace Held;

use Support\{Profile, Run, Script};

const LIVE = 'Live_(bytes)';
const PEAK = 'Peak_(bytes)';
const ALLOCATED = 'Allocated_(bytes)';
const ALLOCATIONS = 'Allocations';

// Tests count in units so large that what the engine allocates for itself rounds to nothing.
const UNIT_BYTES = 102400;
// For the first line of a program. Up to 20 units, block() takes whole pages, with room for the string's header.
const BLOCK = 'function block($units) { return str_repeat("x", $units * ' . UNIT_BYTES . ' - 128); }';
// The sanitizer build otherwise runs on malloc().
const PHP_HEAP = ['USE_ZEND_ALLOC' => '1'];

/** The code begins on line 1 of main.php, and can call block(). */
function script(string $code, array $ini = []): Script
{
    return (new Script('<?php ' . BLOCK . " $code"))->ini($ini + ['profiler.mode' => 'memory']);
}

function units(int $bytes): int
{
    return (int) round($bytes / UNIT_BYTES);
}

/**
 * One line: the total in units, and the calls beneath which any lie, but for those within block().
 *
 * The total leaves out what {main} holds itself, which includes the compiled script.
 */
function brief(Profile $profile, string $event = LIVE): string
{
    $calls = [];
    foreach ($profile->records as $call) {
        if ($call->caller !== 'block' && $units = units($call->inclusive[$event])) {
            $calls[] = "$call->caller:$call->line > $call->callee $units";
        }
    }
    sort($calls, SORT_STRING);
    $total = units($profile->summary[$event] - $profile->function(Profile::ROOT)->self[$event]);
    return implode(', ', ["total $total", ...$calls]) . "\n";
}

/** Runs each program, and prints what is live in each of its profiles. */
function show(array $programs, array $ini = []): void
{
    foreach ($programs as $title => $code) {
        $briefs = array_map(brief(...), profiles(script($code, $ini)->run()));
        sort($briefs, SORT_NATURAL);
        echo "$title\n  ", implode('  ', $briefs);
    }
}

/** @return list<Profile> in the order of their files' names */
function profiles(Run $run): array
{
    return array_map(fn (string $name) => $run->profile(name: $name), $run->files());
}
