--TEST--
A fiber that outlives the fiber that started it moves beneath its next resumer
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function inner() { profiler_advance_clock(10); Fiber::suspend(); profiler_advance_clock(20); }
function outer($fiber) { profiler_advance_clock(100); $fiber->start(); profiler_advance_clock(200); }
$inner = new Fiber('inner');
(new Fiber('outer'))->start($inner);
profiler_advance_clock(1000);
$inner->resume();
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1        30        30  inner
    1       300       310  outer
    2         0         0  php::Fiber->__construct
    1         0        20  php::Fiber->resume
    2         0       310  php::Fiber->start
    1         0         0  php::Fiber::suspend
    3         0       330  {fiber}
    1      1000      1330  {main}
