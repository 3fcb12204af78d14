--TEST--
The diff of two snapshots ranks a small leak above large short-lived allocations
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Built, Process};

use function Held\script;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$script = script(<<<'PHP'
function leak($i) { $GLOBALS['seen'][$i] = "job $i"; }
function render() { return strlen(block(10)); }
$cache = block(15); $seen = array_fill(0, 100, null);
for ($i = 0; $i < 100; $i++) { render(); leak($i); if ($i % 50 === 49) { echo "at $i "; fgets(STDIN); } }
PHP, ['profiler.snapshot_signal' => 'USR2']);
$snapshots = fn () => glob("{$script->scratch->path}/out/cachegrind.out.n*");
$process = $script->start();
foreach ([1 => 'at 49 ', 2 => 'at 99 '] as $count => $stage) {
    $process->waitForOutput($stage);
    $process->waitUntilBlocked();
    $process->signal(SIGUSR2);
    $process->waitUntil(fn () => count($snapshots()) === $count, 'a snapshot');
    $process->send("\n");
}
$script->finish($process);
foreach ([[], ['--sort', 'inclusive']] as $order) {
    $diff = (new Process([Built::tool(), 'diff', '--metric', 'live', ...$order, ...$snapshots()]))->wait();
    preg_match('/^.*\d.*  (leak|render|block|php::\w+)\b.*$/m', $diff->stdout, $first);
    echo $first[1] ?? $diff->stdout . $diff->stderr, "\n";
}
?>
--EXPECT--
leak
leak
