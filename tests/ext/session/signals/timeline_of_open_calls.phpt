--TEST--
A snapshot and a fatal signal put the calls that are under way on the timeline, with their waiting
--SKIPIF--
<?php

require __DIR__ . '/../../../support/autoload.inc';

Support\Skip::unlessLinux();
Support\Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Report, Script, Trace};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function stuck() { profiler_advance_clock(90_000, true); echo 'ready'; while (true); }
function outer() { profiler_advance_clock(1000); stuck(); }
outer();
PHP)->ini(['profiler.snapshot_signal' => 'USR2', 'profiler.format' => 'phpprof,trace']);
$process = $script->start();
$process->waitForOutput('ready');
$process->signal(SIGUSR2);
$process->waitUntil(fn () => preg_grep('/^trace/', $script->scratch->list('out')), 'a snapshot');
$process->signal(SIGTERM);
foreach ($script->finish($process)->files() as $name) {
    $path = "{$script->scratch->path}/out/$name";
    echo $name[0] === 't' ? (new Trace($path))->outline() : 'waited ' . Report::json('top', $path)['total_wait_ns'] . "\n";
}
?>
--EXPECT--
waited 90000
waited 90000
{main} 0-91 php
  outer 0-91 php
    stuck 1-91 php
{main} 0-91 php
  outer 0-91 php
    stuck 1-91 php
