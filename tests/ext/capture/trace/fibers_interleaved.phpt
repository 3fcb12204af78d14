--TEST--
Fibers that take turns keep their own stacks
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function pause($ns) { Fiber::suspend(); profiler_advance_clock($ns); }
function fast() { for ($i = 0; $i < 5; $i++) { pause(10); } }
function slow() { for ($i = 0; $i < 5; $i++) { pause(1000); } }
$fibers = [new Fiber('fast'), new Fiber('slow'), new Fiber('fast')];
foreach ($fibers as $fiber) { $fiber->start(); }
for ($i = 0; $i < 5; $i++) { foreach ($fibers as $fiber) { $fiber->resume(); } }
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
   10       100  fast:3 => pause
   15         0  pause:2 => php::Fiber::suspend
   15      5100  php::Fiber->resume:0 => {fiber}
    3         0  php::Fiber->start:0 => {fiber}
    5      5000  slow:4 => pause
    2       100  {fiber}:0 => fast
    1      5000  {fiber}:0 => slow
    3         0  {main}:5 => php::Fiber->__construct
    3         0  {main}:6 => php::Fiber->start
   15      5100  {main}:7 => php::Fiber->resume
