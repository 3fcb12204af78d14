--TEST--
Each recording uses the settings in force when it starts
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
ini_set('profiler.output_name', 'first');
profiler_start();
ini_set('profiler.output_name', 'second');
ini_set('profiler.output_dir', 'tmp');
ini_set('profiler.slower_than_ms', '1000000');
echo profiler_stop(), "\n";
ini_set('profiler.slower_than_ms', '0');
profiler_start();
echo profiler_stop(), "\n";
PHP))->ini(['profiler.start_with_request' => 'no'])->withoutComparison();
$run = $script->run();
echo $script->scratch->strip($run->outcome->stdout), json_encode([$run->files(), $run->files('tmp')]), "\n";
?>
--EXPECT--
out/first
tmp/second
[["first"],["second"]]
