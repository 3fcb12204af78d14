--TEST--
A trait's method is named after each class that uses it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
trait Greets {
    function greet() { profiler_advance_clock(10); }
    static function make() { profiler_advance_clock(10); }
}
class A { use Greets; }
class B { use Greets { greet as hello; } }
class C extends A {}
(new A)->greet(); (new C)->greet(); (new B)->greet(); (new B)->hello(); B::make();
PHP);
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    2  A->greet at main.php:3
    1  B->greet at main.php:3
    1  B->hello at main.php:3
    1  B::make at main.php:4
    1  {main} at main.php:1
