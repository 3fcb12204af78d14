--TEST--
The profiler's memory shows neither in the figures nor against memory_limit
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
function split($depth) {
    if ($depth === 0) { return; }
    split($depth - 1);
    split($depth - 1);
}
split(2);
$before = memory_get_usage();
split(17);
echo memory_get_usage() - $before;
PHP))->ini(['memory_limit' => '4M'])->run();
echo $run->outcome->ending(), ", growth {$run->outcome->stdout}\n";
$split = $run->profile()->function('split');
Check::same('calls, each on a path of its own', 7 + 2 ** 18 - 1, $split->calls);
Check::between('memory', 0, 1000, $split->inclusive[Profile::MEMORY]);
?>
--EXPECT--
status 0, growth 0
ok: calls, each on a path of its own
ok: memory
