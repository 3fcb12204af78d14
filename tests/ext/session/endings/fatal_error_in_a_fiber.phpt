--TEST--
A fatal error in one fiber leaves a whole profile while another is suspended
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function sleeper() { profiler_advance_clock(10); Fiber::suspend(); }
function failing() { profiler_advance_clock(100); eval('function failing() {}'); }
function last() { profiler_advance_clock(1000); }
register_shutdown_function('last');
$sleeper = new Fiber('sleeper');
$sleeper->start();
(new Fiber('failing'))->start();
PHP)->run();
echo $run->outcome->ending(), "\n", $run->profile()->descriptions['Ended'], "\n";
echo Table::of($run->profile())->functions();
?>
--EXPECT--
status 255
fatal error at main.php(3) :%20eval()'d code:1
calls      self inclusive  function
    1       100       100  failing
    1      1000      1000  last
    2         0         0  php::Fiber->__construct
    2         0       110  php::Fiber->start
    1         0         0  php::Fiber::suspend
    1         0         0  php::register_shutdown_function
    1        10        10  sleeper
    2         0       110  {fiber}
    1         0      1110  {main}
