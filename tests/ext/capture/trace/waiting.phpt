--TEST--
Each function's time is split into processor time and waiting
--FILE--
<?php

use Support\{Check, Report, Script};

require __DIR__ . '/../../../support/autoload.inc';

function show(string $label, string $path): void
{
    $rows = [];
    foreach (Report::json('top', $path)['functions'] as $row) {
        if ($row['inclusive_time_ns']) {
            $rows[] = "$row[name] $row[self_cpu_ns]+$row[self_wait_ns] of $row[inclusive_cpu_ns]+$row[inclusive_wait_ns]";
        }
    }
    sort($rows);
    echo "$label: ", implode(', ', $rows), "\n";
    unlink($path);
}

$script = Script::withFakeClock(<<<'PHP'
<?php
function work() { profiler_advance_clock(50000); }
function mixed() { profiler_advance_clock(10000); profiler_advance_clock(70000, true); work(); }
function branch($depth) { if ($depth) { branch($depth - 1);
    branch($depth - 1); } }
mixed();
branch(11);
mixed();
PHP);
show('phpprof', $script->ini(['profiler.format' => 'phpprof'])->run()->path());
show('shortened', $script->ini(['profiler.path_memory' => '64K'])->run()->path());
foreach (['cachegrind', 'pprof'] as $format) {
    show($format, $script->ini(['profiler.format' => $format, 'profiler.cpu_time' => 1])->run()->path());
}

$script->ini(['profiler.format' => 'phpprof', 'profiler.cpu_time' => 'Off']);
Check::same('it can be switched off', false, isset(Report::json('top', $path = $script->run()->path())['total_cpu_ns']));
unlink($path);

$run = $script->ini(['profiler.format' => 'cachegrind,phpprof', 'profiler.cpu_time' => null])->run();
echo 'unless asked for: ', implode(' ', array_keys($run->profile('out', $run->files()[0])->summary)), "\n";

echo $script->ini(['profiler.cpu_time' => 'sometimes'])->withoutComparison()->mayLog()->run()->log()[0], "\n";
?>
--EXPECT--
phpprof: mixed 20000+140000 of 120000+140000, work 100000+0 of 100000+0, {main} 0+0 of 120000+140000
shortened: mixed 20000+140000 of 120000+140000, work 100000+0 of 100000+0, {main} 0+0 of 120000+140000
cachegrind: mixed 20000+140000 of 120000+140000, work 100000+0 of 100000+0, {main} 0+0 of 120000+140000
pprof: mixed 20000+140000 of 120000+140000, work 100000+0 of 100000+0, {main} 0+0 of 120000+140000
ok: it can be switched off
unless asked for: Time_(10ns) Memory_(bytes)
profiler: profiler.cpu_time=sometimes is ignored: use auto, 0 or 1
