--TEST--
An output_dir that is no folder gets one log line, and the temporary folder is used
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$causes = ['missing' => 'does not exist', 'main.php' => 'not a folder'];
foreach ($causes as $name => $cause) {
    $script = (new Script('<?php echo "ran";'))->mayLog();
    $run = $script->ini(['profiler.output_dir' => "{$script->scratch->path}/$name"])->run();
    Check::logged($cause, $run, 'profiler.output_dir', $name, $cause);
    echo $run->outcome->stdout, ', ', $run->profile('tmp')->header['cmd'], "\n";
}
?>
--EXPECT--
ok: does not exist
ran, main.php
ok: not a folder
ran, main.php
