--TEST--
The settings have their documented defaults
--FILE--
<?php

use Support\Php;

require __DIR__ . '/../../../support/autoload.inc';

$names = ['mode', 'output_name', 'use_compression', 'compensate', 'path_memory', 'clock'];
$code = 'foreach (array_slice($argv, 1) as $name) { echo "$name=", ini_get("profiler.$name"), "\n"; }';
echo Php::start(['-r', $code, ...$names])->wait()->stdout;
?>
--EXPECT--
mode=off
output_name=cachegrind.out.%p
use_compression=0
compensate=1
path_memory=64M
clock=auto
