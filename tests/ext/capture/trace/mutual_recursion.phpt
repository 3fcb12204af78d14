--TEST--
In a cycle, a call record carries only the calls whose callee was not yet on the stack
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function a($n) { profiler_advance_clock(100); if ($n > 1) { b($n - 1); } }
function b($n) { profiler_advance_clock(1000); if ($n > 1) { a($n - 1); } }
a(5);
b(2);
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    4       400      2400  a
    3      3000      3300  b
    1         0      3400  {main}
calls inclusive  caller:line => callee
    2      2200  a:2 => b
    3       100  b:3 => a
    1      2300  {main}:4 => a
    1      1100  {main}:5 => b
