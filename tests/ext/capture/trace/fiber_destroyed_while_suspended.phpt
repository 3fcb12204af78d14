--TEST--
A fiber unwound by its destruction is charged for its finally blocks alone
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function task() { try { profiler_advance_clock(10); Fiber::suspend(); } finally { profiler_advance_clock(100); } }
function abandon() { $fiber = new Fiber('task'); $fiber->start(); $fiber = null; }
abandon();
$keptUntilShutdown = new Fiber('task');
$keptUntilShutdown->start();
profiler_advance_clock(1000);
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1         0       110  abandon
    2         0         0  php::Fiber->__construct
    2         0        20  php::Fiber->start
    2         0         0  php::Fiber::suspend
    2       220       220  task
    4         0       220  {fiber}
    1      1000      1220  {main}
