--TEST--
A recording can start and stop in a signal handler that interrupts sleep() or a loop
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'during sleep' => <<<'PHP'
        function handle() { profiler_start(); spend(10); }
        function idle() { sleep(40); spend(100); }
        pcntl_async_signals(true); pcntl_signal(SIGUSR1, 'handle');
        $parent = getmypid();
        if (!pcntl_fork()) {
            while (!str_contains(file_get_contents("/proc/$parent/stat"), ') S ')) { usleep(1000); }
            posix_kill($parent, SIGUSR1);
            posix_kill(getmypid(), SIGKILL);
        }
        idle(); work(1000); pcntl_wait($status);
        PHP,
    'toggled as a built-in returns' => <<<'PHP'
        function toggle() { profiler_stop() || profiler_start(); }
        function outer() { for ($ns = 10; $ns <= 40; $ns += 10) { posix_kill(getmypid(), SIGUSR1); work($ns); } }
        pcntl_async_signals(true); pcntl_signal(SIGUSR1, 'toggle');
        outer(); work(10000);
        PHP,
]);
?>
--EXPECT--
during sleep
  total 1110, idle > handle 10, {main} > idle 110, {main} > work 1000
toggled as a built-in returns
  total 10, outer > work 10, {main} > outer 10
  total 30, outer > work 30, {main} > outer 30
