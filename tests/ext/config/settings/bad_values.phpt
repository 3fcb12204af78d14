--TEST--
A bad value gets one log line with the cause and the fix, and the default is used
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    ['profiler.clock', 'sundial', 'monotonic'],
    ['profiler.path_memory', 'plenty', '64'],
    ['profiler.path_memory', '63K', '64K'],
    ['profiler.path_memory', '-1', '64K'],
    ['profiler.path_memory', '12Q', '64'],
    ['profiler.compensate', 'perhaps', '1'],
    ['profiler.use_compression', 'gzip', '1'],
];
foreach ($cases as [$setting, $value, $fix]) {
    $run = Script::withFakeClock(<<<'PHP'
    <?php
    function split($depth) {
        if ($depth === 0) { return; }
        split($depth - 1);
        split($depth - 1);
    }
    split(12);
    echo 'ran';
    PHP, stepNs: 30)->ini([$setting => $value])->mayLog()->run();
    $profile = $run->profile();
    Check::logged("$setting=$value", $run, $setting, $value, $fix);
    Check::same(
        'the defaults hold',
        ['ran', ["cachegrind.out.{$run->outcome->pid}"], false, 0],
        [$run->outcome->stdout, $run->files(), $profile->isShortened(), $profile->selfNs('split')],
    );
}
?>
--EXPECT--
ok: profiler.clock=sundial
ok: the defaults hold
ok: profiler.path_memory=plenty
ok: the defaults hold
ok: profiler.path_memory=63K
ok: the defaults hold
ok: profiler.path_memory=-1
ok: the defaults hold
ok: profiler.path_memory=12Q
ok: the defaults hold
ok: profiler.compensate=perhaps
ok: the defaults hold
ok: profiler.use_compression=gzip
ok: the defaults hold
