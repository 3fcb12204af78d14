--TEST--
A program that exhausts memory_limit leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function greedy($bytes) { profiler_advance_clock(100); return str_repeat('x', $bytes); }
greedy($argc * 50_000_000);
PHP)->ini(['memory_limit' => '16M'])->run();
echo $run->report(), Table::of($run->profile())->calls();

echo Script::withFakeClock(<<<'PHP'
<?php
function endless() { endless(); }
function begin() { profiler_advance_clock(100); endless(); }
begin();
PHP)->ini(['memory_limit' => '4M', 'display_errors' => 0])->run()->report();
?>
--EXPECTF--
status 255, printed: Fatal error: Allowed memory size %s
  Ended: memory_limit at main.php:2
    total 100, {main} > greedy 100
calls  function
    1  greedy
    1  php::str_repeat
    1  {main}
status 255
  Ended: memory_limit at main.php:2
    total 100, {main} > begin 100
