--TEST--
A program's own signal handlers work as they do unprofiled
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'dispatched' => ['$GLOBALS["stop"] = true', 'while (!$stop) { pcntl_signal_dispatch(); }'],
    'asynchronous' => ['$GLOBALS["stop"] = true', 'while (!$stop) { usleep(1000); }'],
    'exits' => ['exit(3)', 'while (true) { pcntl_signal_dispatch(); }'],
    'raises it again' => [
        'pcntl_signal(SIGTERM, SIG_DFL); posix_kill(getmypid(), SIGTERM)',
        'while (true) { pcntl_signal_dispatch(); }',
    ],
];
foreach ($cases as $label => [$reaction, $wait]) {
    $async = var_export($label === 'asynchronous', true);
    $run = Script::withFakeClock(<<<PHP
    <?php
    function handle() { profiler_advance_clock(100); echo ' handled'; $reaction; }
    \$stop = false;
    echo pcntl_signal_get_handler(SIGTERM) === SIG_DFL ? 'default ' : 'taken ';
    pcntl_async_signals($async);
    pcntl_signal(SIGTERM, 'handle');
    echo 'ready';
    $wait
    profiler_advance_clock(1000);
    PHP)->run(Send::whenReady(SIGTERM));
    $profile = $run->profile();
    echo "$label: {$run->outcome->stdout}, {$run->outcome->ending()}\n";
    echo "  Ended: {$profile->descriptions['Ended']}, {$profile->selfNs('handle')} of {$profile->totalNs()} ns\n";
}
?>
--EXPECT--
dispatched: default ready handled, status 0
  Ended: normally, 100 of 1100 ns
asynchronous: default ready handled, status 0
  Ended: normally, 100 of 1100 ns
exits: default ready handled, status 3
  Ended: exit with status 3, 100 of 100 ns
raises it again: default ready handled, signal 15
  Ended: signal SIGTERM, 100 of 100 ns
