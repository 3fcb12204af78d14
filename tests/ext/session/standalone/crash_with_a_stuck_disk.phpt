--TEST--
A crash whose profile cannot be written gives up, and the process dies of its own signal
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessStrace();
Skip::unlessSoundObservers();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

// Stands for a disk that hangs or a writer that faults: the write gets the timer's signal, or another crash.
foreach (['SIGALRM', 'SIGBUS'] as $signal) {
    $run = (new Script('<?php posix_kill(getmypid(), SIGSEGV);'))
        ->under('sh', '-c', 'ulimit -c 0; exec "$@"', 'sh', 'strace', '-o', '/dev/null', '-e', "inject=write:signal=$signal")
        ->run();
    echo "{$run->outcome->ending()}, ", count($run->files()), " files\n";
}
?>
--EXPECT--
signal 11, 0 files
signal 11, 0 files
