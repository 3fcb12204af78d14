--TEST--
max_execution_time still ends a sampled program
--FILE--
<?php

use Support\Check;

use function Sampled\{checkTotal, elapsedMs, inclusiveMs, mostMs, timedScript};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$script = timedScript('function endless() { set_time_limit(1); while (true); } endless();');
$run = $script->run();
$profile = $run->profile();

Check::matches('the error', '/Maximum execution time of 1 second exceeded/', $run->outcome->stdout);
Check::same('the ending', 'max_execution_time at main.php:1', $profile->descriptions['Ended']);
Check::between('the loop has the time', 500, mostMs($profile), inclusiveMs($profile, 'endless'));
checkTotal('the total', $profile, elapsedMs($script));
?>
--EXPECT--
ok: the error
ok: the ending
ok: the loop has the time
ok: the total
