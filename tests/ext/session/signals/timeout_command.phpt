--TEST--
A program that timeout(1) ends, with its two signals in a row, leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
Skip::unlessProgram('timeout');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

// The many paths keep the writer busy when the second signal comes. SIGALRM makes the time run out now.
echo Script::withFakeClock(<<<'PHP'
<?php
function split($depth) {
    if ($depth === 0) { return profiler_advance_clock(10); }
    split($depth - 1);
    split($depth - 1);
}
split(14);
echo 'ready';
while (true);
PHP)->under('timeout', '40')->run(Send::whenReady(SIGALRM))->report();
?>
--EXPECT--
status 124, printed: ready
  Ended: signal SIGTERM
    total 163840, {main} > split 163840
