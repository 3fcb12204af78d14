--TEST--
A program's own handler for the snapshot signal wins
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
function handle() { profiler_advance_clock(10); exit('handled'); }
pcntl_signal(SIGUSR2, 'handle');
echo 'ready ';
while (true) { pcntl_signal_dispatch(); }
PHP)->ini(['profiler.snapshot_signal' => 'USR2'])->run(Send::whenReady(SIGUSR2))->report();
?>
--EXPECT--
status 0, printed: ready handled
  Ended: exit with status 0
    total 10, php::pcntl_signal_dispatch > handle 10, {main} > php::pcntl_signal_dispatch 10
