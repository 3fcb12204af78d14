--TEST--
SIGINT, SIGTERM and SIGHUP write the profile of a busy program, which then dies of the signal
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
    echo Script::withFakeClock(<<<'PHP'
    <?php
    function spin() { profiler_advance_clock(10); echo 'ready'; while (true); }
    function outer() { profiler_advance_clock(100); spin(); }
    register_shutdown_function(fn () => print 'a killed program runs no shutdown function');
    outer();
    PHP)->run(Send::whenReady($signal))->report();
}
?>
--EXPECT--
signal 2, printed: ready
  Ended: signal SIGINT
    total 110, outer > spin 10, {main} > outer 110
signal 15, printed: ready
  Ended: signal SIGTERM
    total 110, outer > spin 10, {main} > outer 110
signal 1, printed: ready
  Ended: signal SIGHUP
    total 110, outer > spin 10, {main} > outer 110
