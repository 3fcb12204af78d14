--TEST--
Exit ends the open calls, keeps its status, and shutdown functions are still recorded
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function quit() { profiler_advance_clock(10); exit(3); }
function outer() { profiler_advance_clock(100); array_map('quit', [1, 2]); }
function last() { profiler_advance_clock(1000); }
register_shutdown_function('last');
outer();
PHP)->run();
echo $run->outcome->ending(), "\n", $run->profile()->descriptions['Ended'], "\n";
echo Table::of($run->profile())->without('php::exit')->edges();
?>
--EXPECT--
status 3
exit with status 3
calls inclusive  caller:line => callee
    1        10  outer:3 => php::array_map
    1        10  php::array_map:0 => quit
    1      1000  {main}:0 => last
    1         0  {main}:5 => php::register_shutdown_function
    1       110  {main}:6 => outer
