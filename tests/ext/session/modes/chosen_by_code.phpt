--TEST--
profiler_start() takes any listed mode, each as exact as if it were the only one
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function render($template) { profiler_advance_clock(100); return str_repeat($template, 100_000); }
foreach (['memory', 'profile', 'memory', null, 'PROFILE', 'native', 'off', "profile\0"] as $mode) {
    if (!profiler_start($mode)) {
        echo profiler_status()['reason'], "\n";
        continue;
    }
    $kept[] = render('page');
    echo profiler_status()['mode'], ' ', profiler_stop(), "\n";
}
PHP);
$run = $script->withoutComparison()->ini([
    'profiler.mode' => 'sample, profile,memory',
    'profiler.start_with_request' => 'no',
    'profiler.detail_functions' => 'render',
])->run();
foreach (explode("\n", trim($run->outcome->stdout)) as $line) {
    [$mode, $path] = explode(' ', $line);
    if (!is_file($path)) {
        echo "$line\n";
        continue;
    }
    $profile = $run->profile('out', basename($path));
    Check::same("$mode in the header", $mode, $profile->descriptions['Mode']);
    if ($mode === 'profile') {
        Check::same('with its detail', 100, $profile->inclusiveNs('render page'));
    } elseif ($mode === 'memory') {
        Check::same('without it', true, array_values($profile->function('render')->inclusive)[0] >= 400_000);
    }
}
?>
--EXPECT--
ok: memory in the header
ok: without it
ok: profile in the header
ok: with its detail
ok: memory in the header
ok: without it
ok: sample in the header
ok: profile in the header
ok: with its detail
not profiled: profiler_start() asks for a mode that is not listed in profiler.mode=sample,profile,memory
not profiled: profiler_start() asks for a mode that is not listed in profiler.mode=sample,profile,memory
not profiled: profiler_start() asks for a mode that is not listed in profiler.mode=sample,profile,memory
