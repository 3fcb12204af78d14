--TEST--
A snapshot shows the call that the process is stuck in, and takes nothing from the final profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Cachegrind, Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
class Queue { function pop() { echo 'ready'; return fgets(STDIN); } }
function jobs() { yield call_user_func_array(...)(fn () => (new Queue())->pop(), []); }
(new Fiber(function () { foreach (jobs() as $job); }))->start();
PHP))->ini(['profiler.mode' => 'sample', 'profiler.snapshot_signal' => 'USR2']);
$process = $script->start();
$process->waitForOutput('ready');
$process->waitUntilBlocked();

$stuckNs = fn ($profile) => isset($profile->functions['php::fgets']) ? $profile->selfNs('php::fgets') : 0;
$process->waitUntil(function () use ($script, $process, $stuckNs, &$snapshot) {
    $process->signal(SIGUSR2);
    $process->waitUntil(fn () => glob("{$script->scratch->path}/out/*"), 'a snapshot');
    $snapshot = Cachegrind::read($path = glob("{$script->scratch->path}/out/*")[0], $script->scratch->strip(...));
    unlink($path);
    return $stuckNs($snapshot) >= 50_000_000;
}, 'a snapshot with the wait');
$process->send("\n");
$final = $script->finish($process)->profile();

$path = function ($profile) use ($stuckNs): array {
    $calls = array_filter($profile->records, fn ($call) => 10 * $call->inclusive[$profile::TIME] >= $stuckNs($profile));
    $calls = array_map(fn ($call) => "$call->caller:$call->line > $call->callee", $calls);
    sort($calls);
    return $calls;
};
Check::same('the path is the one that PHP\'s own thread finds', $path($final), $path($snapshot));
Check::same('it has every frame', 8, count($path($snapshot)));
Check::between('the wait so far', 50_000_000, $snapshot->wallNs() + 1_000_000, $stuckNs($snapshot));
Check::between('the whole wait, once', $stuckNs($snapshot), $final->wallNs() + 1_000_000, $stuckNs($final));
Check::same('the header counts it', $snapshot->totalNs(), 1_000_000 * (int) $snapshot->descriptions['Samples']);
?>
--EXPECT--
ok: the path is the one that PHP's own thread finds
ok: it has every frame
ok: the wait so far
ok: the whole wait, once
ok: the header counts it
