--TEST--
An anonymous class is named after its place, and two on one line stay apart
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Base { function inherited() { profiler_advance_clock(10); } }
$tall = new class extends Base {
    function run() { profiler_advance_clock(100); }
};
$a = new class { function run() { profiler_advance_clock(1000); } }; $b = new class { function run() { profiler_advance_clock(2000); } };
$tall->run(); $tall->inherited(); $b->run(); $a->run(); $b->run();
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1        10        10  Base->inherited
    1       100       100  {anonymous-class:main.php:3-5}->run
    2      4000      4000  {anonymous-class:main.php:6-6}->run
    1      1000      1000  {anonymous-class:main.php:6-6}->run#2
    1         0      5110  {main}
