--TEST--
A closure is named after its place, however many objects are made of it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
for ($i = 0; $i < 3; $i++) {
    (function () {
        profiler_advance_clock(10);
    })();
    (fn () => profiler_advance_clock(100))();
}
$closure = function () { profiler_advance_clock(1000); };
$closure();
$closure->__invoke();
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    3        30        30  {closure:main.php:3-5}
    3       300       300  {closure:main.php:6-6}
    2      2000      2000  {closure:main.php:8-8}
    1         0      2330  {main}
