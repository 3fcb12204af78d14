--TEST--
A fatal error keeps the last samples, and those of shutdown functions
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkTotal, elapsedMs, mostMs, timedScript};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$script = timedScript(<<<'PHP'
function doomed() { while (unseen()) usleep(10000); eval('function spin() {}'); }
function last() { while (unseen()) usleep(10000); }
register_shutdown_function('last');
doomed();
PHP);
$run = $script->run();

$profile = $run->profile();
Check::same('the status', 'status 255', $run->outcome->ending());
Check::matches('the ending', '/fatal error/', $profile->descriptions['Ended']);
Check::between('before the error', 10, mostMs($profile), callMs($profile, 'doomed', 'php::usleep'));
Check::between('after it', 10, mostMs($profile), callMs($profile, 'last', 'php::usleep'));
checkTotal('the total', $profile, elapsedMs($script));
?>
--EXPECT--
ok: the status
ok: the ending
ok: before the error
ok: after it
ok: the total
