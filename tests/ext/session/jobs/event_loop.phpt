--TEST--
In an event loop of fibers, a job's recording holds its own work alone
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

$code = <<<'PHP'
function await() { Fiber::suspend(); }
function helper($ns) { await(); spend($ns); }
function handle($name, $ns) {
    spend($ns);
    await();
    $own = new Fiber('helper');
    $own->start($ns);
    await();
    $own->resume();
    if ($name === 'last') { await(); }
}
function background() { while (true) { spend(100_000); await(); } }
$fibers = [new Fiber('background')];
foreach ([['first', 100], ['overlapping', 200], null, null, ['later', 300], null, null, ['last', 400], null, null] as $request) {
    $request && $fibers[] = new Fiber(fn () => handle(...$request));
    foreach ($fibers as $fiber) {
        $fiber->isStarted() ? $fiber->isTerminated() || $fiber->resume() : $fiber->start();
    }
}
PHP;
show_jobs($run = run_jobs('handle:name', $code));
foreach ($run->profiles() as $profile) {
    Check::same(
        $profile->descriptions['Job'],
        [$profile->wallNs(), 1, false],
        [$profile->inclusiveNs('handle'), $profile->function('handle')->calls, isset($profile->functions['background'])],
    );
}
show_jobs(run_jobs('handle:name', $code, ['profiler.mode' => 'memory']));
?>
--EXPECT--
200 ns, first: normally
600 ns, later: normally
800 ns, last: the call was abandoned
profiler: profiler.each_call: a suspended call was being recorded, so 1 that began meanwhile got no profile
ok: first
ok: later
ok: last
200 ns, first: normally
600 ns, later: normally
800 ns, last: the call was abandoned
profiler: profiler.each_call: a suspended call was being recorded, so 1 that began meanwhile got no profile
