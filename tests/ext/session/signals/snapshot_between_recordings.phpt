--TEST--
The snapshot signal spares a process that is not recording
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'before the first' => '',
    'after one' => 'profiler_start(); profiler_stop();',
    'after starting a program' => 'exec("true");',
    'in a child' => 'if (pcntl_fork()) { pcntl_wait($status); exit(pcntl_wifexited($status) ? 0 : 1); }',
];
foreach ($cases as $case => $before) {
    $script = (new Script("<?php $before echo getmypid(), ' ready '; echo fgets(STDIN);"))
        ->ini(['profiler.start_with_request' => 'no', 'profiler.snapshot_signal' => 'USR2'])
        ->env(['LSAN_OPTIONS' => 'detect_leaks=0'])
        ->mayLog();
    $process = $script->start();
    $process->waitForOutput('ready');
    posix_kill((int) $process->stdout(), SIGUSR2);
    $process->waitUntil(fn () => $process->stderr(), 'answering');
    $process->send("goes on\n");
    $run = $script->finish($process);
    echo "$case: {$run->outcome->ending()}, ", strstr($run->outcome->stdout, 'goes');
    Check::logged('it says why there is no file', $run, 'no snapshot', 'nothing is being recorded');
}
?>
--EXPECT--
before the first: status 0, goes on
ok: it says why there is no file
after one: status 0, goes on
ok: it says why there is no file
after starting a program: status 0, goes on
ok: it says why there is no file
in a child: status 0, goes on
ok: it says why there is no file
