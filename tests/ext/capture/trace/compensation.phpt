--TEST--
The tracer's own cost is measured and removed, unless profiler.compensate is off
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Counter { function add() { profiler_advance_clock(200); } }
function leaf($n) { profiler_advance_clock(100); return abs($n); }
function chatty($counter) { profiler_advance_clock(5000); for ($i = 0; $i < 1000; $i++) { leaf($i); $counter->add(); } }
function quiet() { profiler_advance_clock(300000); }
chatty(new Counter);
quiet();
PHP, stepNs: 30);

$compensated = $script->profile();
echo Table::of($compensated)->without('{main}')->functions();
Check::between('{main} keeps a few readings at most', 0, 10 * 30, $compensated->selfNs('{main}'));
Check::between('two readings a call are removed', 6004 * 30, 6014 * 30, $compensated->removedNs());

$raw = $script->ini(['profiler.compensate' => 0])->profile();
echo Table::of($raw)->without('{main}')->functions();
Check::same('nothing is removed', 0, $raw->removedNs());
Check::between('both give the true wall time', -10 * 30, 10 * 30, $raw->wallNs() - $compensated->wallNs());
?>
--EXPECT--
calls      self inclusive  function
 1000    200000    200000  Counter->add
    1      5000    305000  chatty
 1000    100000    100000  leaf
 1000         0         0  php::abs
    1    300000    300000  quiet
ok: {main} keeps a few readings at most
ok: two readings a call are removed
calls      self inclusive  function
 1000    230000    230000  Counter->add
    1     65030    485030  chatty
 1000    160000    190000  leaf
 1000     30000     30000  php::abs
    1    300030    300030  quiet
ok: nothing is removed
ok: both give the true wall time
