--TEST--
A signal handler logs to stderr, because PHP's log allocates
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php function stuck() { echo "ready"; fgets(STDIN); } fgets(STDIN); stuck();'))
    ->ini(['profiler.mode' => 'sample', 'profiler.detail_functions' => 'stuck:absent', 'error_log' => 'errors'])
    ->ini(['profiler.sample_interval_us' => 100000])
    ->mayLog();
// The warning comes with the first sample in stuck(). Nearly always that is the one which the handler takes.
do {
    @unlink("{$script->scratch->path}/errors");
    $process = $script->start();
    $process->send("\n");
    $process->waitForOutput('ready');
    $process->waitUntilBlocked();
    $sampledEarlier = file_exists("{$script->scratch->path}/errors");
    usleep(400000);
    $process->signal(SIGTERM);
    $process->waitForEnd();
    $run = $script->finish($process);
} while ($sampledEarlier);
Check::logged('the warning', $run, 'no parameter $absent');
Check::same('PHP\'s log was not used', false, file_exists("{$script->scratch->path}/errors"));
?>
--EXPECT--
ok: the warning
ok: PHP's log was not used
