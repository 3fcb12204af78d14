--TEST--
A bad mode gets one log line with the valid ones, and the program runs unprofiled
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php echo "ran";'))->mayLog();
$run = $script->ini(['profiler.mode' => 'porfile'])->run();
Check::logged('the setting', $run, 'profiler.mode', 'porfile', 'off');
echo $run->outcome->stdout, ', ', count($run->files()), " files\n";

$run = $script->ini(['profiler.mode' => null])->env(['PROFILER_MODE' => 'porfile'])->run();
Check::logged('the variable', $run, 'PROFILER_MODE', 'porfile', 'off');
echo $run->outcome->stdout, ', ', count($run->files()), " files\n";
?>
--EXPECT--
ok: the setting
ran, 0 files
ok: the variable
ran, 0 files
