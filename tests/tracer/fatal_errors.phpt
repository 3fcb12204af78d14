--TEST--
A fatal error ends the open calls, and shutdown functions lie beneath {main}
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../support/autoload.inc';

$failures = [
    'uncaught exception' => 'throw new Exception',
    'user error' => '@trigger_error("stop", E_USER_ERROR)',
    'compile error' => 'eval("function outer() {}")',
];
foreach ($failures as $label => $failure) {
    $run = Script::withFakeClock(<<<PHP
    <?php
    function inner() { profiler_advance_clock(10); $failure; }
    function outer() { profiler_advance_clock(100); inner(); }
    function last() { profiler_advance_clock(1000); }
    register_shutdown_function('last');
    outer();
    PHP)->run();
    $profile = $run->profile();
    Check::same(
        $label,
        [255, 10, 110, 1000, 1110],
        [$run->outcome->status, ...array_map($profile->inclusiveNs(...), ['inner', 'outer', 'last', '{main}'])],
    );
}
?>
--EXPECT--
ok: uncaught exception
ok: user error
ok: compile error
