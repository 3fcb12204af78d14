--TEST--
A child that is signalled before it has left fork() dies of that signal, while snapshots are being written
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

$run = (new Script(<<<'PHP'
<?php
$endings = [];
for ($i = 0; $i < 20; $i++) {
    posix_kill(getmypid(), SIGUSR2);
    if (!$child = pcntl_fork()) { sleep(20); exit; }
    posix_kill($child, SIGTERM);
    pcntl_waitpid($child, $status);
    $endings[] = pcntl_wtermsig($status);
}
echo implode(' ', array_unique($endings));
PHP))->ini(['profiler.snapshot_signal' => 'USR2'])->withoutComparison()->mayLog()->run();
echo "{$run->outcome->ending()}, children ended by signal {$run->outcome->stdout}\n";
?>
--EXPECT--
status 0, children ended by signal 15
