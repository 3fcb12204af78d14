--TEST--
The snapshot signal writes an extra file each time, and the program runs on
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

foreach (['cachegrind.out.%p', 'cachegrind.out.latest'] as $name) {
    $script = Script::withFakeClock(<<<'PHP'
    <?php
    function stage($ns) { profiler_advance_clock($ns); echo "at $ns "; fgets(STDIN); }
    stage(10);
    stage(100);
    profiler_advance_clock(1000);
    PHP)->ini(['profiler.snapshot_signal' => 'USR2', 'profiler.output_name' => $name]);
    $process = $script->start();
    foreach ([1 => 'at 10 ', 2 => 'at 100 '] as $count => $stage) {
        $process->waitForOutput($stage);
        $process->signal(SIGUSR2);
        $process->waitUntil(fn () => count(glob("{$script->scratch->path}/out/*")) === $count, 'a snapshot');
        $process->send("\n");
    }
    $run = $script->finish($process);
    $names = implode(' ', array_keys($run->profiles()));
    echo preg_replace(['/\.n[0-9a-z]{13}\./', "/\\b$process->pid\\b/"], ['.TAG.', 'PID'], $names), "\n";
    echo $run->report();
}
?>
--EXPECT--
cachegrind.out.TAG.PID cachegrind.out.TAG.PID cachegrind.out.PID
status 0, printed: at 10 at 100
  Ended: not yet; this is a snapshot
    total 10, {main} > stage 10
  Ended: not yet; this is a snapshot
    total 110, {main} > stage 110
  Ended: normally
    total 1110, {main} > stage 110
cachegrind.out.TAG.latest cachegrind.out.TAG.latest cachegrind.out.latest
status 0, printed: at 10 at 100
  Ended: not yet; this is a snapshot
    total 10, {main} > stage 10
  Ended: not yet; this is a snapshot
    total 110, {main} > stage 110
  Ended: normally
    total 1110, {main} > stage 110
