--TEST--
A suspended generator or fiber is not charged for what others allocate
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Check, Profile, Script};

require __DIR__ . '/../../../support/autoload.inc';

$profile = (new Script(<<<'PHP'
<?php
function produce() { yield; yield; }
function task() { Fiber::suspend(); }
$text = str_repeat('x', $argc << 20);
$fiber = new Fiber('task');
$fiber->start();
foreach (produce() as $value) { $kept[] = $text . $text; }
$fiber->resume();
PHP))->profile();
Check::between('the generator', 0, 10_000, $profile->function('produce')->inclusive[Profile::MEMORY]);
Check::between('the fiber', 0, 10_000, $profile->function('task')->inclusive[Profile::MEMORY]);
Check::between('their consumer', 4 << 20, 5 << 20, $profile->function('{main}')->self[Profile::MEMORY]);
?>
--EXPECT--
ok: the generator
ok: the fiber
ok: their consumer
