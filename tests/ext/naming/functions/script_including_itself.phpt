--TEST--
A script that includes itself is {main} only once
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
profiler_advance_clock(100);
if (($depth = ($depth ?? 0) + 1) < 3) { include __FILE__; }
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    2       200       200  include::main.php
    1       100       300  {main}
