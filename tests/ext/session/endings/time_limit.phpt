--TEST--
A program that exceeds max_execution_time leaves one profile, with its shutdown functions
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

echo Script::withFakeClock(<<<'PHP'
<?php
function spin() { profiler_advance_clock(100); set_time_limit(1); while (true); }
function last() { profiler_advance_clock(1000); }
register_shutdown_function('last');
spin();
PHP)->run()->report();
?>
--EXPECTF--
status 255, printed: Fatal error: Maximum execution time of 1 second exceeded %s
  Ended: max_execution_time at main.php:2
    total 1100, {main} > last 1000, {main} > spin 100
