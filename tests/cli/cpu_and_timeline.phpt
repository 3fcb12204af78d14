--TEST--
Processor time, waiting and the timeline go through the commands, and mix with files that lack them
--FILE--
<?php

use Support\{Built, Check, Process, Script, Trace};

require __DIR__ . '/../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function waits() { profiler_advance_clock(80_000, true); }
function works() { profiler_advance_clock(40_000); }
function page() { waits(); works(); }
page();
PHP)->ini(['profiler.format' => 'cachegrind,phpprof,trace']);
[$plain, $whole, $trace] = array_map(fn (string $name) => "out/$name", $script->run()->files());
$folder = $script->scratch->path;
$tool = function (string ...$arguments) use ($folder): string {
    $outcome = (new Process([Built::tool(), ...$arguments], $folder))->wait();
    return preg_replace('/\.out\.\d+/', '', $outcome->stderr) . ($outcome->status ? '' : $outcome->stdout);
};
$json = fn (string ...$arguments) => json_decode($tool(...$arguments, ...['--json']), true);

foreach (['cpu', 'wait'] as $metric) {
    echo "top by $metric: ", $json('top', '--metric', $metric, $whole)['functions'][0]['name'], "\n";
    foreach ([['tree'], ['callers', 'page'], ['source', 'page'], ['diff', $whole]] as $command) {
        $text = $tool(...$command, ...['--metric', $metric, $whole]);
        Check::matches("$command[0] by $metric", $metric === 'cpu' ? '/40\.0 .s/u' : '/80\.0 .s/u', $text);
    }
    $bound = $metric === 'cpu' ? '40us' : '80us';
    $rules = ['--rule', "$metric(page) == $bound", '--rule', "self_$metric(page) == 0ns"];
    Check::same("check by $metric", 2, substr_count($tool('check', $whole, ...$rules), 'holds'));
}
echo $tool('top', '--metric', 'wait', $plain);
echo preg_replace('/^.*?\n/', '', $tool('convert', '--metric', 'wait', '-f', 'folded', $whole));

Check::same('convert gives the trace', file_get_contents("$folder/$trace"), $tool('convert', '-f', 'trace', $whole));
Check::same('and the plain file', file_get_contents("$folder/$plain"), $tool('convert', $whole));
$tool('convert', '--hide', 'page', '--ignore', 'works', '-o', 'filtered.trace', $whole);
echo (new Trace("$folder/filtered.trace"))->outline();
echo $tool('convert', '-f', 'trace', $plain);

foreach (['phpprof', 'pprof'] as $format) {
    $script->ini(['profiler.format' => $format, 'profiler.output_dir' => $script->scratch->folder($format)])->run();
}
foreach ([[$whole, 'phpprof'], [$whole, 'pprof'], ['pprof', $whole]] as $files) {
    echo $tool('merge', '-o', 'sum.phpprof', ...$files);
    echo 'merged: ', implode(' ', array_keys(array_filter($json('top', 'sum.phpprof'), is_int(...)))), "\n";
}
echo $tool('convert', '-f', 'trace', 'sum.phpprof');
Check::matches('diff of the two kinds', '/120 .s/u', $tool('diff', $plain, $whole));
?>
--EXPECT--
top by cpu: works
ok: tree by cpu
ok: callers by cpu
ok: source by cpu
ok: diff by cpu
ok: check by cpu
top by wait: waits
ok: tree by wait
ok: callers by wait
ok: source by wait
ok: diff by wait
ok: check by wait
php-profiler: out/cachegrind has no metric 'wait'; it has time, memory; trace with profiler.format=phpprof or profiler.cpu_time=1
{main} 0
{main};page;waits 8000
ok: convert gives the trace
ok: and the plain file
{main} 0-120 php
  waits 0-80 php
php-profiler: the profile has no timeline; record one run with profiler.format=phpprof, in mode profile or sample
merged: total_time_ns total_memory_bytes total_wait_ns total_cpu_ns
merged: total_time_ns total_memory_bytes
merged: total_time_ns total_memory_bytes
php-profiler: the profile has no timeline; record one run with profiler.format=phpprof, in mode profile or sample
ok: diff of the two kinds
