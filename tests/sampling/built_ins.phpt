--TEST--
Time in a built-in goes to that built-in, and not to its caller or the next function
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, script};

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = script(<<<'PHP'
function next_one() { return 1; }
function direct() { usleep(50000); next_one(); }
function dynamic($name) { $name(0, 50000000); next_one(); }
function as_closure($sleep) { $sleep(50000); next_one(); }
function in_fiber() { usleep(50000); next_one(); }
function as_last_call() { return usleep(50000); }
direct();
dynamic(strrev('peelsonan_emit'));
as_closure(usleep(...));
(new Fiber('in_fiber'))->start();
as_last_call();
PHP)->profile();

foreach (['direct', 'dynamic', 'as_closure', 'in_fiber', 'as_last_call'] as $caller) {
    $builtIn = $caller === 'dynamic' ? 'php::time_nanosleep' : 'php::usleep';
    Check::between($caller, 10, INF, callMs($profile, $caller, $builtIn));
}
?>
--EXPECT--
ok: direct
ok: dynamic
ok: as_closure
ok: in_fiber
ok: as_last_call
