--TEST--
The settings that decide what is profiled have their documented defaults, and a script can change only one
--FILE--
<?php

use Support\Php;

require __DIR__ . '/../../../support/autoload.inc';

$names = ['start_with_request', 'trigger_value', 'request_share', 'slower_than_ms', 'max_files', 'log', 'xdebug_settings'];
$code = <<<'PHP'
foreach (array_slice($argv, 1) as $name) {
    $value = ini_get("profiler.$name");
    echo "$name=", json_encode($value), ini_set("profiler.$name", $value) === false ? "\n" : ", ini_set() works\n";
}
PHP;
echo Php::start(['-r', $code, ...$names])->wait()->stdout;
?>
--EXPECT--
start_with_request="yes"
trigger_value=""
request_share="auto"
slower_than_ms="0", ini_set() works
max_files="auto"
log=""
xdebug_settings="0"
