--TEST--
A fiber that suspends inside {compile} takes it off the stack
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function pause() { Fiber::suspend(); profiler_advance_clock(10); }
function after() { profiler_advance_clock(100); }
function load() { @include 'missing.php'; after(); }
set_error_handler('pause');
$fiber = new Fiber('load');
for ($fiber->start(); $fiber->isSuspended(); $fiber->resume()) { after(); }
PHP);
echo preg_replace('/^(?!.*=> after).*\n/m', '', Table::of($script->profile())->withEverything()->edges());
?>
--EXPECT--
    1       100  load:4 => after
    2       200  {main}:7 => after
