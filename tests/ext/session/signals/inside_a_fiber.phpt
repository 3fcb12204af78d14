--TEST--
A signal inside a fiber writes the profile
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
function task() { Fiber::suspend(); profiler_advance_clock(10); echo 'ready'; while (true); }
$fiber = new Fiber('task');
$fiber->start();
$fiber->resume();
PHP)->ini(['fiber.stack_size' => '64K'])->run(Send::whenReady(SIGINT))->report();
?>
--EXPECT--
signal 2, printed: ready
  Ended: signal SIGINT
    total 10, php::Fiber->resume > {fiber} 10, {fiber} > task 10, {main} > php::Fiber->resume 10
