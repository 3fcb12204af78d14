--TEST--
Times that are not whole units of 10 ns still add up
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$profile = Script::withFakeClock(<<<'PHP'
<?php
function leaf() { profiler_advance_clock(7); }
function split($depth) {
    profiler_advance_clock(3);
    if ($depth === 0) { return leaf(); }
    split($depth - 1);
    split($depth - 1);
}
split(9);
PHP)->profile();
// Every path costs less than one unit, so rounding path by path would lose or invent a large share.
Check::between('leaf', 512 * 7 - 100, 512 * 7 + 100, $profile->selfNs('leaf'));
Check::between('split', 1023 * 3 - 100, 1023 * 3 + 100, $profile->selfNs('split'));
Check::between('wall time', 512 * 7 + 1023 * 3 - 10, 512 * 7 + 1023 * 3 + 10, $profile->wallNs());
?>
--EXPECT--
ok: leaf
ok: split
ok: wall time
