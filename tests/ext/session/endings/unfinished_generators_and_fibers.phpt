--TEST--
Generators and fibers that are still suspended at the end leave a whole profile, however it ends
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['', 'exit(3);', 'throw new Error;', '@trigger_error("stop", E_USER_ERROR);'] as $ending) {
    $run = Script::withFakeClock(<<<PHP
    <?php
    function produce() { try { profiler_advance_clock(10); yield; } finally { cleanUp(); } }
    function task() { try { profiler_advance_clock(100); Fiber::suspend(); } finally { cleanUp(); } }
    function cleanUp() { profiler_advance_clock(1000); echo 'cleaned up'; }
    \$generator = produce();
    \$generator->current();
    \$fiber = new Fiber('task');
    \$fiber->start();
    $ending
    PHP)->run();
    $profile = $run->profile();
    // Which finally blocks PHP runs depends on the ending.
    $cleanUps = substr_count($run->outcome->stdout, 'cleaned up');
    Check::same(
        $profile->descriptions['Ended'],
        [10, 100, 110 + 1000 * $cleanUps],
        [$profile->selfNs('produce'), $profile->selfNs('task'), $profile->totalNs()],
    );
}
?>
--EXPECT--
ok: normally
ok: exit with status 3
ok: uncaught Error at main.php:9
ok: fatal error at main.php:9
