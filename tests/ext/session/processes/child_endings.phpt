--TEST--
A child's header says how the child ended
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

$endings = [
    'signal' => 'posix_kill(getmypid(), SIGTERM)',
    'exception' => 'throw new Error',
    'pcntl_exec' => 'pcntl_exec("/bin/sh", ["-c", "exit 5"])',
];
foreach ($endings as $label => $ending) {
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php
    function child() { profiler_advance_clock(10); $ending; }
    profiler_advance_clock(1000);
    pcntl_fork() ? pcntl_wait(\$status) : child();
    echo pcntl_wifsignaled(\$status) ? 'signal ' . pcntl_wtermsig(\$status) : 'status ' . pcntl_wexitstatus(\$status);
    PHP)->ini(['display_errors' => 0])->run()->report();
}
?>
--EXPECT--
signal: status 0, printed: signal 15
  Ended: signal SIGTERM
    total 10, {main} > child 10
  Ended: normally
    total 1000
exception: status 0, printed: status 255
  Ended: uncaught Error at main.php:2
    total 10, {main} > child 10
  Ended: normally
    total 1000
pcntl_exec: status 0, printed: status 5
  Ended: pcntl_exec
    total 10, {main} > child 10
  Ended: normally
    total 1000
