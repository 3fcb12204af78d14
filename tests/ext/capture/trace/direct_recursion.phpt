--TEST--
Recursion counts every call, and its time once
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function leaf() { profiler_advance_clock(10); }
function down($n) {
    profiler_advance_clock(100);
    leaf();
    if ($n > 1) { down($n - 1); }
}
down(5);
down(2);
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    7       700       770  down
    7        70        70  leaf
    1         0       770  {main}
calls inclusive  caller:line => callee
    7        70  down:5 => leaf
    5         0  down:6 => down
    1       550  {main}:8 => down
    1       220  {main}:9 => down
