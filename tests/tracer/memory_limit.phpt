--TEST--
A program that exhausts memory_limit leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function greedy($bytes) { profiler_advance_clock(100); return str_repeat('x', $bytes); }
greedy($argc * 50_000_000);
PHP)->ini(['memory_limit' => '16M'])->run();
echo $run->outcome->ending(), "\n", Table::of($run->profile())->functions();
?>
--EXPECT--
status 255
calls      self inclusive  function
    1       100       100  greedy
    1         0         0  php::str_repeat
    1         0       100  {main}
