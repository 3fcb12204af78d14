--TEST--
A snapshot lets a sleep go on, and a fatal signal's profile includes that sleep
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, mostMs, script};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$script = script('function rest() { echo "ready"; sleep(3600); echo " woken"; } rest();', ['profiler.snapshot_signal' => 'USR2']);
$process = $script->start();
$process->waitForOutput('ready');
$process->waitUntilBlocked();
$process->signal(SIGUSR2);
$process->waitUntil(fn () => $script->scratch->list('out'), 'a snapshot');
$process->waitUntilBlocked();
// The sampler's thread must have had its turn since the sleep began.
$wakeUps = fn () => array_sum(array_map(
    fn (string $file) => (int) explode("\nvoluntary_ctxt_switches:", file_get_contents($file))[1],
    glob("/proc/$process->pid/task/*/status"),
));
$enough = $wakeUps() + 40;
$process->waitUntil(fn () => $wakeUps() > $enough, 'forty ticks');
$process->signal(SIGTERM);
$run = $script->finish($process);

[$snapshot, $last] = array_values($run->profiles());
Check::same('the sleep ends with the process', ['ready', 'signal 15'], [$run->outcome->stdout, $run->outcome->ending()]);
Check::same('the snapshot', 'not yet; this is a snapshot', $snapshot->descriptions['Ended']);
Check::same('the last profile', 'signal SIGTERM', $last->descriptions['Ended']);
Check::between('it has the sleep', 30, mostMs($last), callMs($last, 'rest', 'php::sleep'));
?>
--EXPECT--
ok: the sleep ends with the process
ok: the snapshot
ok: the last profile
ok: it has the sleep
