--TEST--
A snapshot does not cut sleep() short
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Profile, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php profiler_advance_clock(10); echo "ready"; sleep(3600); echo " woken";');
$process = $script->ini(['profiler.snapshot_signal' => 'USR2'])->start();
$process->waitForOutput('ready');
$process->waitUntilBlocked();
$process->signal(SIGUSR2);
$process->waitUntil(fn () => $script->scratch->list('out'), 'a snapshot');
$process->waitUntilBlocked();
$process->signal(SIGTERM);
$run = $script->finish($process);
echo "{$run->outcome->stdout}, {$run->outcome->ending()}\n";
$endings = array_map(fn (Profile $profile) => $profile->descriptions['Ended'], $run->profiles());
sort($endings);
echo implode("\n", $endings), "\n";
?>
--EXPECT--
ready, signal 15
not yet; this is a snapshot
signal SIGTERM
