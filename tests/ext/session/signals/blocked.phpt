--TEST--
A blocked signal waits until the program takes it or unblocks it
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'taken' => 'echo " got ", pcntl_sigwaitinfo([SIGTERM]);',
    'unblocked' => 'pcntl_sigprocmask(SIG_UNBLOCK, [SIGTERM]); echo " survived";',
    'another handler is set' => 'pcntl_signal(SIGUSR1, fn () => null); echo " got ", pcntl_sigwaitinfo([SIGTERM]);',
];
foreach ($cases as $label => $code) {
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php
    pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]);
    posix_kill(getmypid(), SIGTERM);
    profiler_advance_clock(100);
    echo 'pending';
    $code
    PHP)->run()->report();
}
?>
--EXPECT--
taken: status 0, printed: pending got 15
  Ended: normally
    total 100
unblocked: signal 15, printed: pending
  Ended: signal SIGTERM
    total 100
another handler is set: status 0, printed: pending got 15
  Ended: normally
    total 100
