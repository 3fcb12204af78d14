--TEST--
A generator counts one call per resumption and is not charged for its consumer
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function produce() { profiler_advance_clock(100); yield 1; profiler_advance_clock(200); yield 2; profiler_advance_clock(400); }
function handle() { profiler_advance_clock(1000); }
function consume() { foreach (produce() as $value) { profiler_advance_clock(10000); handle(); } }
consume();
$neverStarted = produce();
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    1     20000     22700  consume
    2      2000      2000  handle
    3       700       700  produce
    1         0     22700  {main}
calls inclusive  caller:line => callee
    2      2000  consume:4 => handle
    3       700  consume:4 => produce
    1     22700  {main}:5 => consume
