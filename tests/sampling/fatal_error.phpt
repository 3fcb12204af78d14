--TEST--
A fatal error keeps the last samples, and those of shutdown functions
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, script};

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$run = script(<<<'PHP'
function doomed() { usleep(50000); eval('function spin() {}'); }
function last() { usleep(50000); }
register_shutdown_function('last');
doomed();
PHP)->run();

$profile = $run->profile();
Check::same('the status', 'status 255', $run->outcome->ending());
Check::matches('the ending', '/fatal error/', $profile->descriptions['Ended']);
Check::between('before the error', 10, INF, callMs($profile, 'doomed', 'php::usleep'));
Check::between('after it', 10, INF, callMs($profile, 'last', 'php::usleep'));
?>
--EXPECT--
ok: the status
ok: the ending
ok: before the error
ok: after it
