--TEST--
There is no snapshot signal by default, and a bad name is logged
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php echo "ready"; sleep(3600);');
$run = $script->run(Send::whenReady(SIGUSR2));
Check::same('by default the signal kills', [SIGUSR2, []], [$run->outcome->signal, $run->files()]);

foreach (['USR3', 'KILL', 'TERM', '999'] as $name) {
    $run = (new Script('<?php'))->ini(['profiler.snapshot_signal' => $name])->withoutComparison()->mayLog()->run();
    Check::logged($name, $run, 'profiler.snapshot_signal', $name, 'USR2');
    echo $run->profile()->descriptions['Ended'], "\n";
}

foreach (['SIGUSR1', 'usr1', SIGUSR1] as $name) {
    $run = (new Script('<?php posix_kill(getmypid(), SIGUSR1); while (!glob("out/*")) { usleep(1000); }'))
        ->ini(['profiler.snapshot_signal' => $name])
        ->withoutComparison()
        ->run();
    Check::same('another spelling', [0, 2], [$run->outcome->status, count($run->profiles())]);
}
?>
--EXPECT--
ok: by default the signal kills
ok: USR3
normally
ok: KILL
normally
ok: TERM
normally
ok: 999
normally
ok: another spelling
ok: another spelling
ok: another spelling
