--TEST--
Periods go on once a collector has made room in a full folder
--SKIPIF--
<?php

require __DIR__ . '/../../../../support/autoload.inc';

Support\Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../../support/autoload.inc';

foreach (['it fills up' => [], 'it is full at the start' => ['a', 'b']] as $case => $earlier) {
    $script = (new Script('<?php while (!file_exists("stop")) { usleep(1000); }'))->mayLog()
        ->ini(['profiler.mode' => 'sample', 'profiler.period_seconds' => 0.02, 'profiler.max_files' => 2]);
    array_map(fn ($name) => $script->file("out/$name", ''), $earlier);
    $process = $script->start();
    $process->waitUntil(fn () => substr_count($process->stderr(), 'max_files') === 1, 'reaching the cap');
    // Otherwise the folder could fill up again while it is still being emptied.
    $process->signal(SIGSTOP);
    array_map(unlink(...), glob("{$script->scratch->path}/out/*"));
    $process->signal(SIGCONT);
    $process->waitUntil(fn () => substr_count($process->stderr(), 'max_files') === 2, 'reaching it again');
    $script->file('stop', '');
    $run = $script->finish($process);
    echo "$case: ", implode(', ', array_map(fn ($profile) => $profile->descriptions['Ended'], $run->profiles())), "\n";
}
?>
--EXPECT--
it fills up: profiler.period_seconds, profiler.period_seconds
it is full at the start: profiler.period_seconds, profiler.period_seconds
