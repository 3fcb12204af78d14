--TEST--
A first-class callable is its target
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function plain() { profiler_advance_clock(10); }
class Thing { function method() { profiler_advance_clock(10); } static function create() { profiler_advance_clock(10); } }
$thing = new Thing;
foreach ([plain(...), $thing->method(...), Thing::create(...), Closure::fromCallable('plain')] as $callable) {
    $callable();
}
plain(); $thing->method(); Thing::create();
$reverse = strrev(...);
$reverse($argv[0]); strrev($argv[0]);
PHP);
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    2  Thing->method at main.php:3
    2  Thing::create at main.php:3
    1  php::Closure::fromCallable at php:internal:0
    2  php::strrev at php:internal:0
    3  plain at main.php:2
    1  {main} at main.php:1
