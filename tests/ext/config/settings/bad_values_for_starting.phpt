--TEST--
A bad value of a setting that decides what is profiled gets one log line, and the default is used
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    ['profiler.start_with_request', 'sometimes', 'yes, trigger or no'],
    ['profiler.request_share', '1.5', '0 to 1'],
    ['profiler.request_share', '-0.1', '0 to 1'],
    ['profiler.request_share', '1%', '0 to 1'],
    ['profiler.slower_than_ms', '500ms', 'without a unit'],
    ['profiler.slower_than_ms', '-1', 'milliseconds'],
    ['profiler.max_files', '0.5', 'whole number'],
    ['profiler.max_files', '-1', 'whole number'],
    ['profiler.max_files', '1K', 'whole number'],
    ['profiler.log', 'relative.log', 'absolute path'],
    ['profiler.xdebug_settings', 'perhaps', '0 or 1'],
];
foreach ($cases as [$setting, $value, $fix]) {
    $script = Script::withFakeClock('<?php echo profiler_status()["reason"];')->file('out/earlier', '');
    $run = $script->ini([$setting => $value, 'xdebug.start_with_request' => 'no'])->withoutComparison()->mayLog()->run();
    Check::logged("$setting=$value", $run, "$setting=$value", $fix);
    Check::same(
        'the defaults hold',
        ['started by profiler.start_with_request', 2, ['main.php', 'out', 'tmp']],
        [$run->outcome->stdout, count($run->files()), $run->files('.')],
    );
}
?>
--EXPECT--
ok: profiler.start_with_request=sometimes
ok: the defaults hold
ok: profiler.request_share=1.5
ok: the defaults hold
ok: profiler.request_share=-0.1
ok: the defaults hold
ok: profiler.request_share=1%
ok: the defaults hold
ok: profiler.slower_than_ms=500ms
ok: the defaults hold
ok: profiler.slower_than_ms=-1
ok: the defaults hold
ok: profiler.max_files=0.5
ok: the defaults hold
ok: profiler.max_files=-1
ok: the defaults hold
ok: profiler.max_files=1K
ok: the defaults hold
ok: profiler.log=relative.log
ok: the defaults hold
ok: profiler.xdebug_settings=perhaps
ok: the defaults hold
