--TEST--
A snapshot and a fatal signal write every format
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function stage($ns) { profiler_advance_clock($ns); echo "at $ns "; fgets(STDIN); }
stage(10);
stage(100);
PHP)->ini(['profiler.snapshot_signal' => 'USR2', 'profiler.format' => 'cachegrind,webgrind,pprof,speedscope,folded']);
$out = "{$script->scratch->path}/out";
$process = $script->start();
$process->waitForOutput('at 10 ');
$process->signal(SIGUSR2);
$process->waitUntil(fn () => count(glob("$out/*")) === 5, 'a snapshot');
$process->send("\n");
$process->waitForOutput('at 100 ');
$process->signal(SIGTERM);
$process->waitForEnd();
$run = $script->finish($process);
echo $run->outcome->ending(), "\n";
foreach ($run->files() as $file) {
    echo preg_replace(['/\.n[0-9a-z]{13}\./', "/\\b$process->pid\\b/"], ['.TAG.', 'PID'], $file);
    preg_match_all('/^\{main\};stage (\d+)$/m', file_get_contents("$out/$file"), $costs);
    echo $costs[1] ? ': stage ' . array_sum($costs[1]) : '', "\n";
}
?>
--EXPECT--
signal 15
cachegrind.out.PID
cachegrind.out.TAG.PID
folded.out.PID: stage 11
folded.out.TAG.PID: stage 1
pprof.out.PID.gz
pprof.out.TAG.PID.gz
speedscope.out.PID
speedscope.out.TAG.PID
webgrind.out.PID
webgrind.out.TAG.PID
