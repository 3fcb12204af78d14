--TEST--
Code that the JIT has compiled keeps its paths
--FILE--
<?php

use Support\Check;

use function Held\{script, units};

use const Held\{ALLOCATIONS, LIVE};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$profile = script(<<<'PHP'
function text($i) { return str_repeat('x', 100 + $i % 2); }
function kept($i) { return text($i); }
function dropped($i) { return strlen(text($i)); }
for ($i = 0; $i < 5000; $i++) { $all[] = kept($i); dropped($i); dropped($i); }
PHP)->profile();
[$kept, $dropped] = [$profile->function('kept')->inclusive, $profile->function('dropped')->inclusive];
Check::between('allocations that stay', 5000, 5005, $kept[ALLOCATIONS]);
Check::between('allocations that go', 10000, 10005, $dropped[ALLOCATIONS]);
Check::same('only the first are live', [true, 0], [$kept[LIVE] > 500_000, units($dropped[LIVE])]);
?>
--EXPECT--
ok: allocations that stay
ok: allocations that go
ok: only the first are live
