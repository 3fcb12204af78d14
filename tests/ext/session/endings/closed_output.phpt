--TEST--
A program whose output pipe is closed leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessProgram('bash');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

echo Script::withFakeClock(<<<'PHP'
<?php
function talk() { profiler_advance_clock(100); while (true) { echo 'x'; } }
function last() { profiler_advance_clock(1000); }
register_shutdown_function('last');
talk();
PHP)->under('bash', '-o', 'pipefail', '-c', '"$@" | head -c 3', 'bash')->run()->report();
?>
--EXPECT--
status 255, printed: xxx
  Ended: client disconnected
    total 1100, {main} > last 1000, {main} > talk 100
