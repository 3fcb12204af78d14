--TEST--
Closures on one line stay apart, numbered in the order of their first calls
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function make() { return [fn () => profiler_advance_clock(10), fn () => profiler_advance_clock(100), fn () => profiler_advance_clock(1000)]; }
foreach ([1, 0, 0, 2, 2, 2] as $index) { make()[$index](); }
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    6         0         0  make
    1       100       100  {closure:main.php:2-2}
    2        20        20  {closure:main.php:2-2}#2
    3      3000      3000  {closure:main.php:2-2}#3
    1         0      3120  {main}
