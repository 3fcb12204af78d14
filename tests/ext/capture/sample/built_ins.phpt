--TEST--
Time in a built-in goes to that built-in, and not to its caller or the next function
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkedProfile, mostMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function next_one() { return 1; }
function direct() { usleep(10000); next_one(); }
function dynamic($name) { $name(0, 10000000); next_one(); }
function as_closure($sleep) { $sleep(10000); next_one(); }
function in_fiber() { usleep(10000); next_one(); }
function as_last_call() { return usleep(10000); }
while (unseen()) direct();
while (unseen()) dynamic(strrev('peelsonan_emit'));
while (unseen()) as_closure(usleep(...));
while (unseen()) (new Fiber('in_fiber'))->start();
while (unseen()) as_last_call();
PHP);

foreach (['direct', 'dynamic', 'as_closure', 'in_fiber', 'as_last_call'] as $caller) {
    $builtIn = $caller === 'dynamic' ? 'php::time_nanosleep' : 'php::usleep';
    Check::between($caller, 10, mostMs($profile), callMs($profile, $caller, $builtIn));
}
?>
--EXPECT--
ok: the total
ok: direct
ok: dynamic
ok: as_closure
ok: in_fiber
ok: as_last_call
