--TEST--
max_execution_time still ends a sampled program
--FILE--
<?php

use Support\Check;

use function Sampled\{inclusiveMs, script};

require __DIR__ . '/../../support/autoload.inc';
require __DIR__ . '/../../sampling/sampled.inc';

$run = script('function endless() { set_time_limit(1); while (true); } endless();')->run();

Check::matches('the error', '/Maximum execution time of 1 second exceeded/', $run->outcome->stdout);
Check::same('the ending', 'max_execution_time at main.php:1', $run->profile()->descriptions['Ended']);
Check::between('the loop has the time', 500, INF, inclusiveMs($run->profile(), 'endless'));
?>
--EXPECT--
ok: the error
ok: the ending
ok: the loop has the time
