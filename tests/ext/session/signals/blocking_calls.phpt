--TEST--
A signal during sleep() or a read writes the profile without waiting for the call to return
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['sleep' => '3600', 'fgets' => 'STDIN'] as $function => $argument) {
    foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
        $run = Script::withFakeClock(<<<PHP
        <?php
        function block() { profiler_advance_clock(100); echo 'ready'; $function($argument); echo ' returned'; }
        block();
        PHP)->run(Send::fatalWhenBlocked($signal));
        echo "$function, calls {$run->profile()->function("php::$function")->calls}: ", $run->report();
    }
}
?>
--EXPECT--
sleep, calls 1: signal 2, printed: ready
  Ended: signal SIGINT
    total 100, {main} > block 100
sleep, calls 1: signal 15, printed: ready
  Ended: signal SIGTERM
    total 100, {main} > block 100
sleep, calls 1: signal 1, printed: ready
  Ended: signal SIGHUP
    total 100, {main} > block 100
fgets, calls 1: signal 2, printed: ready
  Ended: signal SIGINT
    total 100, {main} > block 100
fgets, calls 1: signal 15, printed: ready
  Ended: signal SIGTERM
    total 100, {main} > block 100
fgets, calls 1: signal 1, printed: ready
  Ended: signal SIGHUP
    total 100, {main} > block 100
