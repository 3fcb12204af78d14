--TEST--
Recursion through a built-in counts once for both functions
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function walk($tree) { profiler_advance_clock(100); array_map('walk', $tree); }
walk([[[], []], []]);
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    5         0       400  php::array_map
    5       500       500  walk
    1         0       500  {main}
