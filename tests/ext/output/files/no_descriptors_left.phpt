--TEST--
A program that has used up its file descriptors still leaves a profile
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

$endings = ['end' => '', 'signal' => 'posix_kill(getmypid(), SIGTERM);'];
foreach ($endings as $label => $ending) {
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php
    for (\$files = []; \$files[] = @fopen(__FILE__, 'r'), end(\$files););
    profiler_advance_clock(10);
    echo preg_match('/Too many open files|No file descriptors/', error_get_last()['message']) ? 'exhausted' : 'not exhausted';
    $ending
    PHP)->afterShell('ulimit -n 64')->run()->report();
}
?>
--EXPECT--
end: status 0, printed: exhausted
  Ended: normally
    total 10
signal: signal 15, printed: exhausted
  Ended: signal SIGTERM
    total 10
