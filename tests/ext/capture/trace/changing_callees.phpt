--TEST--
One call site keeps its callees apart when they come in no fixed order
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class A { function run() { profiler_advance_clock(10); } }
class B { function run() { profiler_advance_clock(20); } }
class C { function run() { profiler_advance_clock(30); } }
$objects = [new A, new B, new C];
for ($round = 0; $round < 100; $round++) {
    foreach ([0, 0, 1, 2, 1, 0, 2, 2, 2] as $index) {
        $objects[$index]->run();
    }
}
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
  300      3000  {main}:8 => A->run
  200      4000  {main}:8 => B->run
  400     12000  {main}:8 => C->run
