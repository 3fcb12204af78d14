--TEST--
A program neither sees nor keeps the profiler's block of the snapshot signal, and its own block wins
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

$install = 'pcntl_signal(SIGUSR2, function () { echo "handled"; });';
$raise = 'posix_kill(getmypid(), SIGUSR2);';
$inHandler = "pcntl_signal(SIGUSR1, function () { $install }); posix_kill(getmypid(), SIGUSR1);";
$programs = [
    'a saved mask' => "pcntl_sigprocmask(SIG_BLOCK, [SIGCHLD], \$old); echo json_encode(\$old), ' '; $install"
        . " pcntl_sigprocmask(SIG_SETMASK, \$old); $raise pcntl_signal_dispatch();",
    'dispatch by call' => "$inHandler pcntl_signal_dispatch(); $raise pcntl_signal_dispatch();",
    'dispatch by interrupt' => "pcntl_async_signals(true); $inHandler $raise",
    'dispatch by tick' => "declare(ticks=1); $inHandler $raise",
    'waiting for it' => "pcntl_sigprocmask(SIG_BLOCK, [SIGUSR2]); $raise usleep(50000);"
        . ' echo pcntl_sigtimedwait([SIGUSR2], $info, 0, 1000) === SIGUSR2 ? "received" : "lost";',
];
foreach ($programs as $label => $code) {
    $run = (new Script("<?php $code"))->ini(['profiler.snapshot_signal' => 'USR2'])->run();
    echo "$label: {$run->outcome->ending()}, {$run->outcome->stdout}, ", count($run->files()), " file\n";
}

$run = (new Script(<<<PHP
<?php
pcntl_sigprocmask(SIG_BLOCK, [SIGUSR2], \$old);
$raise
pcntl_sigprocmask(SIG_SETMASK, \$old);
while (!glob('out/*')) { usleep(1000); }
PHP))->ini(['profiler.snapshot_signal' => 'USR2'])->withoutComparison()->run();
echo "blocked for a while: {$run->outcome->ending()}, ", count($run->files()), " files\n";
?>
--EXPECT--
a saved mask: status 0, [] handled, 1 file
dispatch by call: status 0, handled, 1 file
dispatch by interrupt: status 0, handled, 1 file
dispatch by tick: status 0, handled, 1 file
waiting for it: status 0, received, 1 file
blocked for a while: status 0, 2 files
