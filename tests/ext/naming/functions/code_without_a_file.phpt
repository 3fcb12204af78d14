--TEST--
Code given with -r is profiled as {main}
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('')->arguments('-r', 'function f() { profiler_advance_clock(10); } f(); profiler_advance_clock(100);');
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    1        10        10  f
    1       100       110  {main}
calls inclusive  caller:line => callee
    1        10  {main}:1 => f
