--TEST--
Past the path budget the file says so, and calls, self and inclusive costs stay exact
--FILE--
<?php

use Support\{Check, Profile, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function next_random() { static $state = 1; return ($state = $state * 48271 % 2147483647) >> 8; }
function branch($depth) {
    if ($depth > 0) {
        ['red', 'green', 'blue', 'yielding'][next_random() % 4]($depth - 1);
        ['red', 'green', 'blue', 'mapped'][next_random() % 4]($depth - 1);
    }
}
function red($depth) { profiler_advance_clock(10); $GLOBALS['kept'][] = "red $depth"; branch($depth); }
function green($depth) { branch($depth); profiler_advance_clock(70); }
function blue($depth) { profiler_advance_clock(10 * $depth); branch($depth); if (Fiber::getCurrent()) { Fiber::suspend(); } }
function mapped($depth) { array_map('branch', [$depth]); profiler_advance_clock(130); }
function steps($depth) { yield; profiler_advance_clock(1100); branch($depth); }
function yielding($depth) { foreach (steps($depth) as $step) { profiler_advance_clock(30); } }
function resume($fiber, $depth) { $depth > 0 ? resume($fiber, $depth - 1) : $fiber->resume(); }

$fibers = [new Fiber('red'), new Fiber('green'), new Fiber('mapped')];
foreach ($fibers as $fiber) { $fiber->start(8); }
while ($fibers = array_filter($fibers, fn ($fiber) => !$fiber->isTerminated())) {
    foreach ($fibers as $fiber) { resume($fiber, next_random() % 5); red(2); }
}
branch(12);
PHP);
$full = $script->ini(['profiler.path_memory' => '64M'])->profile();
$short = $script->ini(['profiler.path_memory' => '64K'])->profile();

Check::same('only the small budget shortens paths', [false, true], [$full->isShortened(), $short->isShortened()]);
Check::same('time', Table::of($full)->all(), Table::of($short)->all());
Check::same('memory', Table::of($full)->event(Profile::MEMORY)->all(), Table::of($short)->event(Profile::MEMORY)->all());
?>
--EXPECT--
ok: only the small budget shortens paths
ok: time
ok: memory
