<?php

namespace Sampled;

use Support\{Profile, Script};

// For the first line of a program. spin() lasts at least that much wall time, in user code for the most part.
// A busy machine only lengthens what a test waits for, so tests put lower bounds on times.
const SPIN = 'function spin($ms) { $end = hrtime(true) + $ms * 1e6;'
    . ' while (hrtime(true) < $end) for ($i = 0; $i < 2000; $i++); }';

/** The code begins on line 1 of main.php, and can call spin(). */
function script(string $code, array $ini = []): Script
{
    return (new Script('<?php ' . SPIN . " $code"))->ini($ini + ['profiler.mode' => 'sample'])->withoutComparison();
}

function samples(Profile $profile): int
{
    return (int) $profile->descriptions['Samples'];
}

/** 0 for a function that no sample met. */
function inclusiveMs(Profile $profile, string $function): float
{
    return isset($profile->functions[$function]) ? $profile->inclusiveNs($function) / 1e6 : 0;
}

function callMs(Profile $profile, string $caller, string $callee): float
{
    $records = array_filter($profile->records, fn ($call) => [$call->caller, $call->callee] === [$caller, $callee]);
    return array_sum(array_map(fn ($call) => $call->inclusive[Profile::TIME], $records)) / 1e5;
}
