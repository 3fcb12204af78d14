--TEST--
Beside Excimer, in either order, both samplers see the work
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_file(getenv('PROFILER_TEST_PEERS') . '/excimer.so'), 'Excimer');
?>
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkTotal, elapsedMs, mostMs, timedScript};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';
require __DIR__ . '/../../../hooks/neighbours/load_orders.inc';

$script = timedScript(<<<'PHP'
$excimer = new ExcimerProfiler();
$excimer->setPeriod(0.001);
$excimer->start();
function work($excimer) { while (unseen()) spin(10); while (count($excimer->getLog()) < 5) spin(10); }
work($excimer);
$excimer->stop();
echo $excimer->getLog()->formatCollapsed();
PHP);
// Excimer 1.0, even alone, now and then aborts with a message when a late tick meets its module's shutdown.
$script->mayLog();
foreach (loadOrders('extension', 'excimer') as $order) {
    $run = $script->ini(['profiler.output_name' => $order])->run();
    Check::matches("$order, Excimer", '/;work;spin \d+/', $run->outcome->stdout);
    $profile = $run->profile(name: $order);
    Check::between("$order, the profiler", 10, mostMs($profile), callMs($profile, 'work', 'spin'));
    checkTotal("$order, its total", $profile, elapsedMs($script));
}
?>
--EXPECT--
ok: before, Excimer
ok: before, the profiler
ok: before, its total
ok: after, Excimer
ok: after, the profiler
ok: after, its total
