--TEST--
Children and grandchildren each keep their own file under any output name
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
function spawn($work) { pcntl_fork() ? pcntl_wait($status) : exit($work()); }
function grandchild() { profiler_advance_clock(10); return 1; }
function child() { profiler_advance_clock(100); spawn('grandchild'); return 2; }
function sibling() { profiler_advance_clock(1000); return 3; }
profiler_advance_clock(10000);
spawn('child');
spawn('sibling');
PHP;
foreach ([null, 'run.%p', 'run.latest'] as $name) {
    $run = Script::withFakeClock($code)->ini(['profiler.output_name' => $name])->run();
    foreach ($run->profiles() as $file => $profile) {
        $shape = preg_replace(['/\.n[0-9a-z]{13}\./', "/\\b{$profile->header['pid']}$/"], ['.TAG.', 'PID'], $file);
        echo "$shape: {$profile->totalNs()} ns, {$profile->descriptions['Ended']}\n";
    }
}
?>
--EXPECT--
cachegrind.out.PID: 10 ns, exit with status 1
cachegrind.out.PID: 100 ns, exit with status 2
cachegrind.out.PID: 1000 ns, exit with status 3
cachegrind.out.PID: 10000 ns, normally
run.PID: 10 ns, exit with status 1
run.PID: 100 ns, exit with status 2
run.PID: 1000 ns, exit with status 3
run.PID: 10000 ns, normally
run.TAG.latest: 10 ns, exit with status 1
run.TAG.latest: 100 ns, exit with status 2
run.TAG.latest: 1000 ns, exit with status 3
run.latest: 10000 ns, normally
