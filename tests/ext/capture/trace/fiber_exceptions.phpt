--TEST--
Exceptions pass into and out of a fiber without disturbing either stack
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function task() { try { Fiber::suspend(); } finally { profiler_advance_clock(100); } }
function after() { profiler_advance_clock(1000); }
$fiber = new Fiber('task');
$fiber->start();
try { $fiber->throw(new Exception); } catch (Exception) { after(); }
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    1         0  php::Fiber->start:0 => {fiber}
    1       100  php::Fiber->throw:0 => {fiber}
    1         0  task:2 => php::Fiber::suspend
    1       100  {fiber}:0 => task
    1         0  {main}:4 => php::Fiber->__construct
    1         0  {main}:5 => php::Fiber->start
    1      1000  {main}:6 => after
    1         0  {main}:6 => php::Exception->__construct
    1       100  {main}:6 => php::Fiber->throw
