--TEST--
Static methods of anonymous classes have Xdebug's name, made unique
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
$a = new class { static function run() { profiler_advance_clock(10); } };
$b = new class { static function run() { profiler_advance_clock(100); } };
$a::run(); $b::run();
PHP);
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    1  class@anonymous::run at main.php:2
    1  class@anonymous::run#2 at main.php:3
    1  {main} at main.php:1
