--TEST--
Each line of a function has its own cost
--FILE--
<?php

use Support\{Check, Profile};

use function Sampled\{checkedProfile, mostMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function lines() {
    while (unseen()) for ($end = hrtime(true) + 10e6; hrtime(true) < $end;) for ($i = 0; $i < 20000; $i++);
    if (getenv('NEVER_SET'))
        for ($i = 0; $i < 20000; $i++);
    while (unseen()) for ($end = hrtime(true) + 10e6; hrtime(true) < $end;) for ($i = 0; $i < 20000; $i++);
    while (unseen()) usleep(10000);
}
lines();
PHP);

$lines = $profile->function('lines')->byLine[Profile::TIME];
$sleeps = array_filter($profile->records, fn ($call) => $call->callee === 'php::usleep');
Check::between('the first loop', 10, mostMs($profile), ($lines[2] ?? 0) / 1e5);
Check::same('a line that never ran', false, isset($lines[4]));
Check::between('the second loop', 10, mostMs($profile), ($lines[5] ?? 0) / 1e5);
Check::same('the line of a call', [6], array_column($sleeps, 'line'));
?>
--EXPECT--
ok: the total
ok: the first loop
ok: a line that never ran
ok: the second loop
ok: the line of a call
