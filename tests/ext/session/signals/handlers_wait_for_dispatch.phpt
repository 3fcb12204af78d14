--TEST--
The profiler's interrupts run no signal handler unless signals are async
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

$cases = [
    'by default' => '',
    'async' => 'pcntl_async_signals(true);',
    'async, then asked' => 'pcntl_async_signals(enable: true); pcntl_async_signals(); pcntl_async_signals(null);',
    'async, then not' => 'pcntl_async_signals(true); pcntl_async_signals(false);',
];
foreach ($cases as $case => $setup) {
    $run = (new Script(<<<PHP
    <?php
    $setup
    pcntl_signal(SIGTERM, fn () => print 'handler ');
    posix_kill(getmypid(), SIGTERM);
    usleep(20000);
    for (\$i = 0; \$i < 1000; \$i++);
    echo 'job ';
    pcntl_signal_dispatch();
    PHP))->ini(['profiler.mode' => 'sample'])->run();
    echo "$case: ", trim($run->outcome->stdout), "\n";
}

// These modes interrupt the child of a fork, which inherits the waiting signal.
foreach (['sample', 'memory'] as $mode) {
    $run = (new Script(<<<'PHP'
    <?php
    pcntl_signal(SIGUSR1, fn () => print 'handler ');
    posix_kill(getmypid(), SIGUSR1);
    if (pcntl_fork()) { pcntl_wait($status); exit; }
    for ($i = 0; $i < 1000; $i++);
    echo 'child ';
    pcntl_signal_dispatch();
    PHP))->ini(['profiler.mode' => $mode])->env(['LSAN_OPTIONS' => 'detect_leaks=0'])->run();
    echo "$mode: ", trim($run->outcome->stdout), "\n";
}
?>
--EXPECT--
by default: job handler
async: handler job
async, then asked: handler job
async, then not: job handler
sample: child handler
memory: child handler
