<?php

use Support\{Run, Script};

/** Runs a program on the fake clock, in which spend() takes time. */
function run_jobs(string $eachCall, string $code, array $settings = []): Run
{
    return Script::withFakeClock("<?php function spend(\$ns) { profiler_advance_clock(\$ns); }\n$code")
        ->ini($settings + ['profiler.each_call' => "\"$eachCall\""])
        ->mayLog()
        ->run();
}

/** Prints each recording, the shortest first, and the log. */
function show_jobs(Run $run): void
{
    $lines = [];
    foreach ($run->files() as $name) {
        $profile = $run->profile('out', $name);
        ['Job' => $job, 'Ended' => $ended] = $profile->descriptions;
        $lines[] = "{$profile->wallNs()} ns, $job: $ended\n";
    }
    sort($lines, SORT_NATURAL);
    echo implode($lines), implode(array_map(fn (string $line) => "$line\n", $run->log()));
}
