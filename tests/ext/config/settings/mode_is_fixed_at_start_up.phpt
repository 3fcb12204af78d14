--TEST--
A script cannot change the mode
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$run = (new Script('<?php var_dump(ini_set("profiler.mode", "profile"));'))->ini(['profiler.mode' => 'off'])->run();
echo $run->outcome->stdout, count($run->files()), " files\n";
?>
--EXPECT--
bool(false)
0 files
