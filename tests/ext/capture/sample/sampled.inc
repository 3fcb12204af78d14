<?php

namespace Sampled;

use Support\{Check, Profile, Script};

// For the first line of a program. spin() lasts at least that much wall time, in user code for the most part.
const SPIN = 'function spin($ms) { $end = hrtime(true) + $ms * 1e6;'
    . ' while (hrtime(true) < $end) for ($i = 0; $i < 2000; $i++); }';
const UNSEEN = 'require "' . __DIR__ . '/../../../support/unseen.inc";';

/** The code begins on line 1 of main.php, and can call spin() and unseen(). */
function script(string $code, array $ini = []): Script
{
    $program = '<?php ' . SPIN . ' ' . UNSEEN . " $code";
    return (new Script($program))->ini($ini + ['profiler.mode' => 'sample'])->withoutComparison();
}

/** Such a script also notes how long it took, up to its last shutdown function, for elapsedMs(). */
function timedScript(string $code, array $ini = []): Script
{
    return script('$began = hrtime(true); register_shutdown_function("register_shutdown_function",'
        . ' fn () => file_put_contents(__DIR__ . "/elapsed", hrtime(true) - $began)); ' . $code, $ini);
}

function elapsedMs(Script $timed): float
{
    return file_get_contents("{$timed->scratch->path}/elapsed") / 1e6;
}

/** Samples a program that must succeed, and checks the total. */
function checkedProfile(string $code): Profile
{
    $script = timedScript($code);
    $profile = $script->profile();
    checkTotal('the total', $profile, elapsedMs($script));
    return $profile;
}

/**
 * A busy machine moves ticks from one function to the next, so a function's own bounds must be wide. It leaves
 * their sum alone, which lies between any time that passed within the recording and the recording's wall time.
 *
 * @param int $starts how often the recording was started or resumed
 */
function checkTotal(string $label, Profile $profile, float $withinMs, int $starts = 1): void
{
    Check::between($label, 0.9 * $withinMs, mostMs($profile, $starts), $profile->totalNs() / 1e6);
}

/** Each start may add a tick, and the stopwatch is not the sampler's clock. */
function mostMs(Profile $profile, int $starts = 1): float
{
    return 1.01 * $profile->wallNs() / 1e6 + $starts * (float) $profile->descriptions['Interval'];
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
