--TEST--
Calls, self time and inclusive time are exact for each function and each call site
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function leaf() { profiler_advance_clock(100); }
function branch() {
    profiler_advance_clock(1000);
    leaf();
    for ($i = 0; $i < 3; $i++) { leaf(); }
    profiler_advance_clock(2000);
}
profiler_advance_clock(10000);
branch();
branch(); branch();
leaf();
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    3      9000     10200  branch
   13      1300      1300  leaf
    1     10000     20300  {main}
calls inclusive  caller:line => callee
    3       300  branch:5 => leaf
    9       900  branch:6 => leaf
    1      3400  {main}:10 => branch
    2      6800  {main}:11 => branch
    1       100  {main}:12 => leaf
