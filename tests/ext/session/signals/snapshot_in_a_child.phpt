--TEST--
A forked child answers the snapshot signal with its own costs
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function child() {
    profiler_advance_clock(10);
    posix_kill(getmypid(), SIGUSR2);
    while (!glob('out/*')) { usleep(1000); }
    profiler_advance_clock(100);
}
profiler_advance_clock(1000);
if (pcntl_fork()) { pcntl_wait($status); echo "child status $status"; } else { child(); }
PHP)->ini(['profiler.snapshot_signal' => 'USR2'])->withoutComparison();
// In the child, LeakSanitizer complains that it cannot suspend the parent's listening thread.
echo $script->env(['LSAN_OPTIONS' => 'detect_leaks=0'])->run()->report();
?>
--EXPECT--
status 0, printed: child status 0
  Ended: not yet; this is a snapshot
    total 10, {main} > child 10
  Ended: normally
    total 110, {main} > child 110
  Ended: normally
    total 1000
