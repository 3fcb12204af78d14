--TEST--
A child that ends after its parent does not replace the parent's file
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
profiler_advance_clock(1000);
$parent = getmypid();
if (!pcntl_fork()) {
    while (posix_getppid() === $parent) { usleep(1000); }
    profiler_advance_clock(10);
}
PHP)->ini(['profiler.output_name' => 'latest']);
// cat ends when the last process has closed its output.
$run = $script->under('/bin/sh', '-c', '"$@" | cat', 'sh')->run();
echo $run->report(), 'latest: ', $run->profile(name: 'latest')->totalNs(), "\n";
?>
--EXPECT--
status 0
  Ended: normally
    total 10
  Ended: normally
    total 1000
latest: 1000
