--TEST--
Snapshots of a program that keeps making calls and paths are whole, and leave its counts exact
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function split($depth) {
    if ($depth === 0) { return; }
    split($depth - 1);
    split($depth - 1);
}
stream_set_blocking(STDIN, false);
echo 'ready ';
for ($rounds = 0; !fgets(STDIN); $rounds++) { split(12); }
echo $rounds;
PHP))->ini(['profiler.snapshot_signal' => 'USR2']);
foreach (['64M', '64K'] as $budget) {
    $folder = $script->scratch->folder($budget);
    $process = $script->ini(['profiler.path_memory' => $budget, 'profiler.output_dir' => $folder])->start();
    $process->waitForOutput('ready');
    for ($count = 1; $count <= 15; $count++) {
        $process->signal(SIGUSR2);
        $process->waitUntil(fn () => count(glob("$folder/*")) === $count, 'a snapshot');
    }
    $process->send("stop\n");
    $run = $script->finish($process);
    $profiles = $run->profiles($budget);
    Check::same("$budget: files", 16, count($profiles));
    Check::same(
        "$budget: calls",
        8191 * (int) substr($run->outcome->stdout, strlen('ready ')),
        $profiles["cachegrind.out.$process->pid"]->function('split')->calls,
    );
}
?>
--EXPECT--
ok: 64M: files
ok: 64M: calls
ok: 64K: files
ok: 64K: calls
