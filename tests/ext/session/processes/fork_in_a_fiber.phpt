--TEST--
A child forked inside a fiber keeps the fiber's callers, and can resume the parent's other fibers
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function other() { profiler_advance_clock(10000); Fiber::suspend(); profiler_advance_clock(100); }
function task() {
    profiler_advance_clock(20000);
    if (pcntl_fork()) { pcntl_wait($status); echo "child status $status"; }
    profiler_advance_clock(10);
    Fiber::suspend();
    profiler_advance_clock(1000);
}
$other = new Fiber('other');
$other->start();
$task = new Fiber('task');
$task->start();
$other->resume();
$task->resume();
PHP)->run();
echo $run->outcome->stdout, "\n";
foreach ($run->profiles() as $profile) {
    echo str_replace(', ', "\n  ", Table::of($profile)->brief());
}
?>
--EXPECT--
child status 0
total 1110
  php::Fiber->resume > {fiber} 1100
  php::Fiber->start > {fiber} 10
  {fiber} > other 100
  {fiber} > task 1010
  {main} > php::Fiber->resume 1100
  {main} > php::Fiber->start 10
total 31110
  php::Fiber->resume > {fiber} 1100
  php::Fiber->start > {fiber} 30010
  {fiber} > other 10100
  {fiber} > task 21010
  {main} > php::Fiber->resume 1100
  {main} > php::Fiber->start 30010
