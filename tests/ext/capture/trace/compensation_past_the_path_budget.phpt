--TEST--
Shortening the paths does not change what compensation removes
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function leaf() { profiler_advance_clock(100); }
function split($depth) {
    profiler_advance_clock(10);
    if ($depth === 0) { return leaf(); }
    split($depth - 1);
    split($depth - 1);
}
split(12);
PHP, stepNs: 30);
$profile = $script->ini(['profiler.path_memory' => '64K'])->profile();
Check::same('shortened', true, $profile->isShortened());
echo Table::of($profile)->without('{main}')->functions();
?>
--EXPECT--
ok: shortened
calls      self inclusive  function
 4096    409600    409600  leaf
 8191     81910    491510  split
