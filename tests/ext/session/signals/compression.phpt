--TEST--
A signal leaves a whole gzip file
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'zlib');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['while (true)', 'sleep(3600)'] as $wait) {
    $script = Script::withFakeClock("<?php function f() { profiler_advance_clock(10); echo 'ready'; $wait; } f();");
    $run = $script->ini(['profiler.use_compression' => 1])->run(Send::whenReady(SIGTERM));
    echo pathinfo($run->path(), PATHINFO_EXTENSION), ': ', $run->report();
}
?>
--EXPECT--
gz: signal 15, printed: ready
  Ended: signal SIGTERM
    total 10, {main} > f 10
gz: signal 15, printed: ready
  Ended: signal SIGTERM
    total 10, {main} > f 10
