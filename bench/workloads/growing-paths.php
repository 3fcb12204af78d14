<?php

// Makes BRANCHES ** 5 call paths. Then, for a second, it keeps calling along new ones, as such a call has to wait
// while the profile is copied. With a second argument it asks for snapshots. Prints its longest delay, in ns.

declare(strict_types=1);

const HOPS = 100;
const STEP_NS = 100_000;

$body = '';
for ($level = 5; $level > 0; $level--) {
    $calls = '';
    for ($branch = 0; $branch < $argv[1]; $branch++) {
        eval("function level{$level}_$branch() { $body }");
        $calls .= "level{$level}_$branch();";
    }
    $body = $calls;
}
eval($body);

for ($hop = 0; $hop < HOPS; $hop++) {
    eval("function hop$hop(?string \$next = null) { \$next && \$next(); }");
}
$longestNs = 0;
$startNs = hrtime(true);
for ($outer = 0; $outer < HOPS; $outer++) {
    for ($inner = 0; $inner < HOPS; $inner++) {
        if (isset($argv[2]) && $inner === 0 && $outer % 25 === 0) {
            posix_kill(getmypid(), SIGUSR2);
        }
        "hop$outer"("hop$inner");
        while (($nowNs = hrtime(true)) < $startNs + STEP_NS) {
            continue;
        }
        $longestNs = max($longestNs, $nowNs - $startNs - STEP_NS);
        $startNs = $nowNs;
    }
}
echo $longestNs;
