--TEST--
A child of process 1 that is process 1 too writes a profile of its own, and ends
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which have threads and tracers of their own');
Skip::unless(!PHP_ZTS, 'a PHP without ZTS, whose own timer fails in such a child');
Skip::unless(function_exists('pcntl_unshare') && @pcntl_unshare(CLONE_NEWUSER | CLONE_NEWPID), 'user namespaces');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach (['profile', 'sample', 'memory'] as $mode) {
    $run = (new Script(<<<'PHP'
    <?php
    function descend($flags) {
        pcntl_unshare($flags);
        if (pcntl_fork()) { pcntl_wait($status); exit($status ? 1 : 0); }
        echo getmypid(), ' ';
    }
    descend(CLONE_NEWUSER | CLONE_NEWPID);
    descend(CLONE_NEWPID);
    PHP))->ini(['profiler.mode' => $mode, 'profiler.output_name' => 'run.%p'])->mayLog()->run();
    echo "$mode: {$run->outcome->ending()}, ids {$run->outcome->stdout}", count($run->files()), " profiles\n";
}
?>
--EXPECT--
profile: status 0, ids 1 1 3 profiles
sample: status 0, ids 1 1 3 profiles
memory: status 0, ids 1 1 3 profiles
