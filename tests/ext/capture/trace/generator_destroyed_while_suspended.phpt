--TEST--
The finally block of an abandoned generator is one more resumption
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function produce() { try { profiler_advance_clock(100); yield; } finally { profiler_advance_clock(200); } }
function abandon() { foreach (produce() as $value) { break; } profiler_advance_clock(1000); }
abandon();
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1      1000      1300  abandon
    2       300       300  produce
    1         0      1300  {main}
