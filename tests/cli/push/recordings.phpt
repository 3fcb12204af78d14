--TEST--
What the extension records arrives once, under Pyroscope's types and within its limits, as Go's pprof reads it
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

Skip::unless((bool) getenv('PROFILER_TEST_VIEWERS'), 'the viewers that scripts/test provides for the system PHP');
?>
--FILE--
<?php

use Support\{Check, Process};

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$scratch = $push->tool->scratch;
// The PHP that sends must not profile itself into the folder.
$scratch->write('ini/profiler.ini', 'extension=' . getenv('PROFILER_TEST_EXTENSION') . "\nprofiler.mode=profile\nprofiler.output_dir=$scratch->path/runs");

/** @return list<array<string, mixed>> */
function record(Pushing $push, string $code, string $settings, string $variables = ''): array
{
    $push->tool->scratch->write('main.php', "<?php $code");
    $push->tool->start("$variables php $settings main.php")->wait();
    $outcome = $push->start('--delete --interval 1h --label host=')->wait();
    echo $outcome->stderr, implode(' ', $push->files());
    return $push->server->take();
}

function pprof(array $request, string ...$options): string
{
    return (new Process([getenv('PROFILER_TEST_VIEWERS') . '/pprof', ...$options, $request['path']]))->wait()->stdout;
}

$code = 'function f() { profiler_advance_clock(5000); } profiler_label("release", "1,2"); profiler_label("route", "job"); f();';
foreach (['phpprof,cachegrind,folded,speedscope,xhprof', 'pprof'] as $formats) {
    [$request] = record($push, $code, "-d profiler.format=$formats");
    echo "$request[name] $request[type]\n";
    Check::matches('cost and times', '/^Type: wall\nTime: .*\nDuration: 5us, .*^ *5000ns .* f$/ms', pprof($request, '-top', '-unit=ns'));
}

$code = 'function f() { profiler_advance_clock(5000); } f(); posix_kill(getmypid(), 12); while (!glob("runs/*")); f();';
$push->tool->load('posix');
[$request] = record($push, $code, '-d profiler.snapshot_signal=USR2');
Check::matches('a snapshot is not counted beside its recording', '/ of 10000ns total/', pprof($request, '-top', '-unit=ns'));

$code = 'for ($end = hrtime(true) + 20e6; hrtime(true) < $end;); $kept = str_repeat("x", 100000);';
foreach (['sample', 'sample -d profiler.sample_clock=cpu', 'memory'] as $mode) {
    [$request] = record($push, $code, "-d profiler.format=phpprof -d profiler.mode=$mode", 'env -u PROFILER_FAKE_CLOCK');
    echo "$request[status] $request[type] every $request[period]\n";
}

$code = 'function a($n) { profiler_advance_clock(10); if ($n) { a($n - 1); b($n - 1); } } function b($n) { profiler_advance_clock(10); if ($n) { a($n - 1); b($n - 1); } }';
$shapes = [
    'many paths' => ["$code a(15);", 655350],
    'deep paths' => ["$code function down(\$n) { \$n ? down(\$n - 1) : a(12); } down(240);", 81910],
];
foreach ($shapes as $shape => [$code, $ns]) {
    [$request] = record($push, $code, '-d profiler.format=phpprof');
    Check::between("$shape are cut no further than need be", 4000, 16000, $request['samples']);
    Check::matches('and the total is whole', "/ of {$ns}ns total.*\\{shortened\\}/s", pprof($request, '-top', '-unit=ns'));
}

$code = 'for ($i = 0; $i < 30; $i++) { profiler_start(); for ($j = 0; $j < 30; $j++) { profiler_label("n$j", $j ? "x" : "user $i"); } profiler_advance_clock(10); profiler_stop(); }';
$scratch->write('main.php', "<?php $code");
$push->tool->start('php -d profiler.format=phpprof -d profiler.start_with_request=no main.php')->wait();
$push->start('--delete --interval 1h --max-values 3')->wait();
$requests = $push->server->take();
Check::same('labels are bounded in values', 4, count(array_unique(array_column($requests, 'name'))));
Check::same('and in names', [200, 16], [$requests[0]['status'], substr_count($requests[0]['name'], '=')]);
?>
--EXPECT--
php-profiler: recordings sent: 1; requests: 1; files deleted: 5
shop{mode=profile,release=1%2C2,route=job} wall:wall:nanoseconds:wall:nanoseconds
ok: cost and times
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
shop{mode=profile,release=1%2C2,route=job} wall:wall:nanoseconds:wall:nanoseconds
ok: cost and times
php-profiler: recordings sent: 1; requests: 1; files deleted: 2
ok: a snapshot is not counted beside its recording
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
200 wall:wall:nanoseconds:wall:nanoseconds every 1000000
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
200 process_cpu:cpu:nanoseconds:cpu:nanoseconds every 1000000
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
200 memory:inuse_space:bytes:space:bytes every 1
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
ok: many paths are cut no further than need be
ok: and the total is whole
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
ok: deep paths are cut no further than need be
ok: and the total is whole
ok: labels are bounded in values
ok: and in names
