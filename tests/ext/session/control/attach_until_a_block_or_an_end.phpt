--TEST--
`attach` gets its profile though the process blocks, exits or is terminated meanwhile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['fgets(STDIN)' => 0.2, 'exit(3)' => 60, 'posix_kill(getmypid(), SIGTERM)' => 60] as $last => $seconds) {
    $script = new Script(<<<PHP
    <?php
    function last() { $last; }
    echo 'ready';
    while (!profiler_status()['recording']) { usleep(1000); }
    last();
    PHP);
    $process = $script->ini(Live::SETTINGS)->start();
    $process->waitForOutput('ready');
    $profile = Live::attach($process->pid, 'profile', $seconds);
    $outcome = $script->finish($process)->outcome;
    echo "{$profile->descriptions['Ended']}, {$profile->function('last')->calls} call; {$outcome->ending()}\n";
}
?>
--EXPECT--
php-profiler attach, 1 call; status 0
exit with status 3, 1 call; status 3
signal SIGTERM, 1 call; signal 15
