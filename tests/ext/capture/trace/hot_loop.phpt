--TEST--
Counts and call sites stay exact in loops hot enough for the JIT
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function even($n) { profiler_advance_clock(10); return $n + 1; }
function odd($n) { profiler_advance_clock(20); return abs($n); }
function step($n) {
    if ($n % 2) {
        return odd($n);
    }
    return even($n);
}
for ($i = $sum = 0; $i < 20000; $i++) {
    $sum += step($i);
}
echo $sum;
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
10000    100000    100000  even
10000    200000    200000  odd
10000         0         0  php::abs
20000         0    300000  step
    1         0    300000  {main}
calls inclusive  caller:line => callee
10000         0  odd:3 => php::abs
10000    200000  step:6 => odd
10000    100000  step:8 => even
20000    300000  {main}:11 => step
