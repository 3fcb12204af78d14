--TEST--
Depth has no limit, even when the live stack is larger than the path budget
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function bottom() { profiler_advance_clock(500); }
function down($n) { profiler_advance_clock(10); $n > 1 ? down($n - 1) : bottom(); profiler_advance_clock(10); }
down(250000);
bottom();
PHP);
foreach (['64M', '64K'] as $budget) {
    echo "$budget\n", Table::of($script->ini(['profiler.path_memory' => $budget])->profile())->edges();
}
?>
--EXPECT--
64M
calls inclusive  caller:line => callee
    1       500  down:3 => bottom
249999         0  down:3 => down
    1   5000500  {main}:4 => down
    1       500  {main}:5 => bottom
64K
calls inclusive  caller:line => callee
    1       500  down:3 => bottom
249999         0  down:3 => down
    1   5000500  {main}:4 => down
    1       500  {main}:5 => bottom
