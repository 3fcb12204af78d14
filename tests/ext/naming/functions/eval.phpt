--TEST--
Each eval site is one function, however often it runs
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
for ($i = 0; $i < 20; $i++) {
    eval('profiler_advance_clock(10);');
    eval('(fn () => profiler_advance_clock(100))();');
}
eval('function made() { profiler_advance_clock(1000); } made();');
PHP);
$table = Table::of($script->profile());
echo $table->places(), $table->edges();
?>
--EXPECT--
calls  function at file:line
   20  eval at main.php(3) : eval()'d code:1
   20  eval#2 at main.php(4) : eval()'d code:1
    1  eval#3 at main.php(6) : eval()'d code:1
    1  made at main.php(6) : eval()'d code:1
   20  {closure:main.php(4) : eval()'d code:1-1} at main.php(4) : eval()'d code:1
    1  {main} at main.php:1
calls inclusive  caller:line => callee
   20      2000  eval#2:1 => {closure:main.php(4) : eval()'d code:1-1}
    1      1000  eval#3:1 => made
   20       200  {main}:3 => eval
   20      2000  {main}:4 => eval#2
    1      1000  {main}:6 => eval#3
