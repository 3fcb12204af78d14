--TEST--
An ignored signal stays ignored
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

$code = 'profiler_advance_clock(10); posix_kill(getmypid(), SIGHUP); profiler_advance_clock(100); echo "alive";';
echo 'by the parent: ', Script::withFakeClock("<?php $code")->afterShell("trap '' HUP")->run()->report();
echo 'by the program: ', Script::withFakeClock("<?php pcntl_signal(SIGHUP, SIG_IGN); $code")->run()->report();
?>
--EXPECT--
by the parent: status 0, printed: alive
  Ended: normally
    total 110
by the program: status 0, printed: alive
  Ended: normally
    total 110
