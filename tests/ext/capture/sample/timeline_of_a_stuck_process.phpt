--TEST--
A snapshot's timeline gives the wait to the call that the process is stuck in, not to the one sampled before
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Report, Script, Trace};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
require 'unseen.inc';
function work() { while (unseen()) usleep(10000); }
function stuck() { echo 'ready'; fgets(STDIN); }
function both() { work(); stuck(); }
both();
PHP))->withUnseen()->ini(
    ['profiler.mode' => 'sample', 'profiler.snapshot_signal' => 'USR2', 'profiler.format' => 'phpprof,trace'],
);
$out = "{$script->scratch->path}/out";
$process = $script->start();
$process->waitForOutput('ready');
$process->waitUntilBlocked();
$process->waitUntil(function () use ($out, $process, &$inclusive, &$trace) {
    $process->signal(SIGUSR2);
    $process->waitUntil(fn () => count(glob("$out/*")) === 2, 'a snapshot');
    $paths = glob("$out/*");
    $inclusive = array_column(Report::json('top', $paths[0])['functions'], 'inclusive_time_ns', 'name');
    $trace = new Trace($paths[1]);
    array_map(unlink(...), $paths);
    return isset($inclusive['php::fgets']);
}, 'a snapshot with the wait');
$process->send("\n");
$script->finish($process);

foreach (['{main}', 'both', 'work', 'stuck', 'php::fgets'] as $name) {
    $widths = array_map(fn (array $call) => $call['end'] - $call['start'], $trace->named($name));
    Check::same($name, $inclusive[$name], array_sum($widths));
}
Check::same('the caller of both goes on', 1, count($trace->named('both')));
?>
--EXPECT--
ok: {main}
ok: both
ok: work
ok: stuck
ok: php::fgets
ok: the caller of both goes on
