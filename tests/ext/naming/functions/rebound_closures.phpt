--TEST--
A closure that is bound again and again is one function for each class
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class A {} class B {}
$closure = function () { profiler_advance_clock(10); };
for ($i = 0; $i < 50; $i++) {
    $closure->call(new A);
    $closure->call(new B);
    $closure->bindTo(new A, A::class)();
}
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
  100      1000      1000  A->{closure:main.php:3-3}
   50       500       500  B->{closure:main.php:3-3}
   50         0         0  php::Closure->bindTo
  100         0      1000  php::Closure->call
    1         0      1500  {main}
