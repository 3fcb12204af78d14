--TEST--
Start, stop, toggle, dump and zero choose the allocations, and a pause still follows releases
--FILE--
<?php

use function Held\show;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

show([
    'start and stop' => <<<'PHP'
        profiler_start(); $a = block(1); profiler_stop(); $b = block(8);
        profiler_start(); unset($a); $c = block(2); profiler_stop(); unset($c);
        PHP,
    'toggle' => <<<'PHP'
        callgrind_toggle(); $a = block(1); $b = block(4); callgrind_toggle(); unset($b); $c = block(8);
        callgrind_toggle(); $d = block(2);
        PHP,
    'dump and zero' => <<<'PHP'
        callgrind_toggle(); $a = block(1); callgrind_dump();
        $b = block(8); callgrind_zero();
        unset($a, $b); $c = block(2);
        PHP,
], ['profiler.start_with_request' => 'no']);
?>
--EXPECT--
start and stop
  total 1, {main}:1 > block 1
  total 2, {main}:2 > block 2
toggle
  total 3, {main}:1 > block 1, {main}:2 > block 2
dump and zero
  total 1, {main}:1 > block 1
  total 2, {main}:3 > block 2
