--TEST--
The totals agree with memory_get_usage() and memory_get_peak_usage() within 1%
--FILE--
<?php

use Support\Check;

use function Held\script;

use const Held\{LIVE, PEAK, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$run = script(<<<'PHP'
profiler_start();
$before = memory_get_usage();
for ($i = 0; $i < 6000; $i++) { $rows["row $i"] = [(object) ['text' => str_repeat('x', $i % 700)], fn () => $i]; }
for ($i = 0; $i < 6000; $i += 3) { unset($rows["row $i"]); }
$huge = block(25);
echo memory_get_usage() - $before, ' ', memory_get_peak_usage() - $before;
PHP, ['profiler.start_with_request' => 'no'])->env(PHP_HEAP)->withoutComparison()->run();
[$live, $peak] = explode(' ', $run->outcome->stdout);
Check::between('live', 0.99, 1.01, $run->profile()->summary[LIVE] / $live);
Check::between('peak', 0.99, 1.01, $run->profile()->summary[PEAK] / $peak);
?>
--EXPECT--
ok: live
ok: peak
