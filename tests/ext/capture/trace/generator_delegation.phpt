--TEST--
With yield from, each generator is charged for its own code alone
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$profile = Script::withFakeClock(<<<'PHP'
<?php
function inner() { profiler_advance_clock(100); yield 1; profiler_advance_clock(200); yield 2; profiler_advance_clock(400); }
function outer() { profiler_advance_clock(1000); yield from inner(); yield from [3, 4]; profiler_advance_clock(2000); }
foreach (outer() as $value) { profiler_advance_clock(10000); }
PHP)->profile();
Check::same('inner', [3, 700], [$profile->function('inner')->calls, $profile->selfNs('inner')]);
Check::same('outer', 3000, $profile->selfNs('outer'));
Check::same('the consumer', 40000, $profile->selfNs('{main}'));
?>
--EXPECT--
ok: inner
ok: outer
ok: the consumer
