--TEST--
The profiler's memory does not grow with the work while the program's does not
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
?>
--FILE--
<?php

use Support\Check;

use function Held\script;

use const Held\{ALLOCATIONS, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$script = script(<<<'PHP'
function resident() { preg_match('/VmRSS:\s+(\d+)/', file_get_contents('/proc/self/status'), $kb); return $kb[1]; }
function steps($i) { yield "step $i"; }
function work($jobs) {
    static $recent = [];
    for ($i = 0; $i < $jobs; $i++) { $recent[$i % 500] = [fn () => $i, [...steps($i)], eval("return [$i];")]; }
}
foreach ([1000, 9000] as $jobs) { work($jobs); echo resident(), ' '; }
PHP)->env(PHP_HEAP + ['ASAN_OPTIONS' => getenv('ASAN_OPTIONS') . ':quarantine_size_mb=0'])->withoutComparison();
$growthKb = [];
foreach (['off', 'memory'] as $mode) {
    $run = $script->ini(['profiler.mode' => $mode])->run();
    [$once, $tenfold] = explode(' ', $run->outcome->stdout);
    $growthKb[$mode] = $tenfold - $once;
}
Check::between('growth in KB', -INF, 500, $growthKb['memory'] - $growthKb['off']);
Check::between('allocations', 100_000, INF, $run->profile()->summary[ALLOCATIONS]);
?>
--EXPECT--
ok: growth in KB
ok: allocations
