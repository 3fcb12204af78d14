--TEST--
Magic methods have their own names, with no frame for the name that was asked for
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Magic {
    function __call($name, $arguments) { profiler_advance_clock(10); }
    static function __callStatic($name, $arguments) { profiler_advance_clock(20); }
    function __get($name) { profiler_advance_clock(30); }
    function __set($name, $value) { profiler_advance_clock(40); }
    function __invoke() { profiler_advance_clock(50); }
    function __toString() { profiler_advance_clock(60); return 'text'; }
}
$magic = new Magic;
$magic->one(); $magic->two();
Magic::three();
$magic->a = $magic->b;
$magic();
echo $magic;
$callable = $magic->four(...); $callable();
PHP);
$profile = $script->profile();
echo Table::of($profile)->functions();
?>
--EXPECT--
calls      self inclusive  function
    3        30        30  Magic->__call
    1        30        30  Magic->__get
    1        50        50  Magic->__invoke
    1        40        40  Magic->__set
    1        60        60  Magic->__toString
    1        20        20  Magic::__callStatic
    1         0       230  {main}
