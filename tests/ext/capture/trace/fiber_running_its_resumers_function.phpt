--TEST--
A function on the stacks of both a fiber and its resumer counts once
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function work($action) { profiler_advance_clock(100); $action(); profiler_advance_clock(200); }
$fiber = new Fiber('work');
$fiber->start('Fiber::suspend');
work([$fiber, 'resume']);
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1         0         0  php::Fiber->__construct
    1         0       200  php::Fiber->resume
    1         0       100  php::Fiber->start
    1         0         0  php::Fiber::suspend
    2       600       600  work
    2         0       300  {fiber}
    1         0       600  {main}
