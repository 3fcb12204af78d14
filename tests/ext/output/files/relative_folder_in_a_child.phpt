--TEST--
A child that is forked after a chdir() writes to the same relative output_dir
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

echo Script::withFakeClock(<<<'PHP'
<?php
chdir('tmp');
profiler_advance_clock(100);
pcntl_fork() ? pcntl_wait($status) : profiler_advance_clock(10);
PHP)->ini(['profiler.output_dir' => 'out'])->run()->report();
?>
--EXPECT--
status 0
  Ended: normally
    total 10
  Ended: normally
    total 100
