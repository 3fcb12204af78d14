--TEST--
A recording that is still too quick to keep gets no checkpoint, and a folder that fails is logged once
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock('<?php usleep(50_000); posix_kill(getmypid(), SIGKILL);')
    ->ini(['profiler.checkpoint_seconds' => 0.005, 'profiler.slower_than_ms' => 1])
    ->run();
echo count($run->files()), " files\n";

$script = new Script('<?php rename("out", "gone"); fgets(STDIN); usleep(50_000); rename("gone", "out");');
$process = $script->ini(['profiler.checkpoint_seconds' => 0.005])->mayLog()->start();
$process->waitUntil(fn () => $process->stderr(), 'a complaint');
$run = $script->finish($process);
echo implode("\n", $run->log()), "\n{$run->profile()->descriptions['Ended']}\n";
?>
--EXPECT--
0 files
profiler: cannot write to out: the folder does not exist; create it or change profiler.output_dir. There is no new checkpoint
normally
