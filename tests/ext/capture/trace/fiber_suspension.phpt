--TEST--
A fiber lies beneath whoever starts or resumes it, and is not charged while suspended
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function wait() { profiler_advance_clock(10); Fiber::suspend(); profiler_advance_clock(20); }
function task() { profiler_advance_clock(100); wait(); profiler_advance_clock(200); wait(); profiler_advance_clock(400); }
function resume($fiber) { $fiber->resume(); }
$fiber = new Fiber('task');
$fiber->start();
profiler_advance_clock(10000);
resume($fiber);
profiler_advance_clock(20000);
resume($fiber);
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    1         0         0  php::Fiber->__construct
    2         0       650  php::Fiber->resume
    1         0       110  php::Fiber->start
    2         0         0  php::Fiber::suspend
    2         0       650  resume
    1       700       760  task
    2        60        60  wait
    3         0       760  {fiber}
    1     30000     30760  {main}
calls inclusive  caller:line => callee
    2       650  php::Fiber->resume:0 => {fiber}
    1       110  php::Fiber->start:0 => {fiber}
    2       650  resume:4 => php::Fiber->resume
    2        60  task:3 => wait
    2         0  wait:2 => php::Fiber::suspend
    1       760  {fiber}:0 => task
    1         0  {main}:5 => php::Fiber->__construct
    1       110  {main}:6 => php::Fiber->start
    1       230  {main}:8 => resume
    1       420  {main}:10 => resume
