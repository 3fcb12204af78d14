--TEST--
A signal during a shutdown function writes the profile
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
function last() { profiler_advance_clock(10); echo 'ready'; while (true); }
register_shutdown_function('last');
PHP)->run(Send::whenReady(SIGTERM))->report();
?>
--EXPECT--
signal 15, printed: ready
  Ended: signal SIGTERM
    total 10, {main} > last 10
