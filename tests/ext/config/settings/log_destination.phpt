--TEST--
Complaints go to PHP's error log, and never to the program's output or error handler
--FILE--
<?php

use Support\{Log, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php set_error_handler(fn () => print "handler"); echo "ran";');
$folder = $script->scratch->path;
$run = $script->ini(['error_log' => "$folder/log", 'profiler.output_dir' => "$folder/missing"])->run();
echo $run->outcome->stdout, "\n", Log::read("$folder/log");
?>
--EXPECTF--
ran
[%s] profiler: %smissing%s
