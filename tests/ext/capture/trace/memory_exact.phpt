--TEST--
Memory agrees to the byte with memory_get_usage()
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

$run = (new Script(<<<'PHP'
<?php
$kept = array_fill(0, 100, null);
$before = memory_get_usage();
for ($i = 0; $i < 100; $i++) { $kept[$i] = str_repeat('x', 50 + 37 * $i); }
echo memory_get_usage() - $before;
PHP))->run();
Check::same('growth', (int) $run->outcome->stdout, $run->profile()->function('php::str_repeat')->self[Profile::MEMORY]);
?>
--EXPECT--
ok: growth
