--TEST--
A program's handler for one signal leaves the others to write the profile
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

echo Script::withFakeClock(<<<'PHP'
<?php
pcntl_signal(SIGHUP, fn () => print 'reloading');
profiler_advance_clock(10);
echo 'ready';
while (true) { pcntl_signal_dispatch(); }
PHP)->run(Send::whenReady(SIGINT))->report();
?>
--EXPECT--
signal 2, printed: ready
  Ended: signal SIGINT
    total 10
