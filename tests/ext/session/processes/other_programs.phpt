--TEST--
Starting another program leaves no extra file, even when it cannot be run
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

echo Script::withFakeClock(<<<'PHP'
<?php
profiler_advance_clock(10);
echo exec('echo exec'), ' ', shell_exec('echo shell_exec');
pclose(popen('echo popen', 'w'));
proc_close(proc_open(['echo', 'proc_open'], [], $pipes));
$missing = @proc_open(['./missing'], [], $pipes);
$missing && proc_close($missing);
profiler_advance_clock(100);
PHP)->run()->report();
?>
--EXPECT--
status 0, printed: exec shell_exec popen proc_open
  Ended: normally
    total 110
