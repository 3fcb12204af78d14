--TEST--
Calls that a fatal error in a shutdown function leaves open are closed by the profiler
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function inner() { profiler_advance_clock(10); eval('function last() {}'); }
function last() { profiler_advance_clock(100); inner(); }
register_shutdown_function('last');
PHP)->run();
echo $run->outcome->ending(), "\n", Table::of($run->profile())->edges();
?>
--EXPECT--
status 255
calls inclusive  caller:line => callee
    1        10  last:3 => inner
    1       110  {main}:0 => last
    1         0  {main}:4 => php::register_shutdown_function
