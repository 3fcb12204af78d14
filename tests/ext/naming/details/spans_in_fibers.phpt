--TEST--
A span that its fiber suspends is charged only while that fiber runs
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function step() { profiler_advance_clock(100); Fiber::suspend(); profiler_advance_clock(10); }
function job($name) { profiler_span($name, 'step'); }
$fibers = ['a' => new Fiber('job'), 'b' => new Fiber('job'), 'never resumed' => new Fiber('job')];
foreach ($fibers as $name => $fiber) { $fiber->start($name); profiler_advance_clock(1000); }
$fibers['b']->resume();
$fibers['a']->resume();
PHP);
echo preg_replace('/^(?!.*\{span\}).*\n/m', '', Table::of($script->profile())->functions());
?>
--EXPECT--
    1         0       110  {span} a
    1         0       110  {span} b
    1         0       100  {span} never resumed
