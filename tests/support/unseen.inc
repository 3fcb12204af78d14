<?php

// For sampled programs to include. On a busy machine the sampler's thread can wait a tenth of a second for a
// processor, and its missed ticks then go to whatever comes next. So work that must show is repeated until it was seen.

/**
 * The condition of a loop whose body lasts at least 10 intervals. It ends the loop after five rounds in each of which
 * the sampler had five turns, so the body has some 25 samples or more.
 */
function unseen(): bool
{
    static $before = null, $rounds = 0;

    $now = sampler_turns();
    $rounds += $before !== null && $now - $before >= 5;
    $before = $now;
    if ($rounds < 5) {
        return true;
    }
    [$before, $rounds] = [null, 0];
    return false;
}

/** Milliseconds stand in where there is no second thread, or the system does not tell. */
function sampler_turns(): int
{
    // Not /proc/self, which PHP's cache of paths still takes for the parent after a fork.
    $threads = glob('/proc/' . getmypid() . '/task/*/status');
    $turns = count($threads) > 1 ? 0 : intdiv(hrtime(true), 1_000_000);
    foreach ($threads as $path) {
        // A thread may have ended since it was listed.
        $status = (string) @file_get_contents($path);
        if (str_starts_with($status, "Name:\tphp-profiler\n")) {
            $turns += (int) explode("\nvoluntary_ctxt_switches:", $status)[1];
        }
    }
    return $turns;
}
