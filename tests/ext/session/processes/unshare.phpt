--TEST--
The profiler's threads step aside for pcntl_unshare(), and come back
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which have threads and tracers of their own');
Skip::unless(function_exists('pcntl_unshare') && @pcntl_unshare(CLONE_NEWUSER), 'user namespaces');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function after() { usleep(30000); }
usleep(2000);
var_export(pcntl_unshare(CLONE_NEWUSER));
after();
if (profiler_filename()) {
    posix_kill(getmypid(), SIGUSR2);
    while (!glob('out/*')) { usleep(1000); }
}
PHP))->ini(['profiler.mode' => 'sample', 'profiler.snapshot_signal' => 'USR2']);
$run = $script->run();
echo $run->outcome->stdout, "\n";
Check::same('both files have later samples', [true, true], array_values(array_map(fn ($profile) => isset($profile->functions['after']), $run->profiles())));

$run = (new Script('<?php var_export(pcntl_unshare(CLONE_NEWUSER | CLONE_NEWPID));'))->ini(['profiler.mode' => 'sample'])->mayLog()->run();
echo $run->outcome->stdout, ', ', count($run->profiles()), " profile\n";
Check::logged('with no way back', $run, 'not sampled any further', 'CLONE_NEWPID');
?>
--EXPECT--
true
ok: both files have later samples
true, 1 profile
ok: with no way back
