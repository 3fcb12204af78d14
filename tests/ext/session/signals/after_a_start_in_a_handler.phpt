--TEST--
A recording that a signal handler started is written at SIGTERM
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

foreach (['true', 'false'] as $async) {
    $run = (new Script(<<<PHP
    <?php
    pcntl_async_signals($async);
    pcntl_signal(SIGUSR1, fn () => ini_get('profiler.mode') === 'off' || profiler_start());
    posix_kill(getmypid(), SIGUSR1);
    pcntl_signal_dispatch();
    posix_kill(getmypid(), SIGTERM);
    sleep(10);
    PHP))->ini(['profiler.start_with_request' => 'no'])->run();
    echo $run->profile()->descriptions['Ended'], "\n";
}
?>
--EXPECT--
signal SIGTERM
signal SIGTERM
