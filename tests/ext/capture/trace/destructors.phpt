--TEST--
A destructor lies beneath the function that drops the last reference
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Handle { function __destruct() { profiler_advance_clock(100); } }
function drop() {
    $GLOBALS['object'] = null;
    profiler_advance_clock(10);
}
$object = new Handle;
drop();
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    1       100  drop:4 => Handle->__destruct
    1       110  {main}:8 => drop
