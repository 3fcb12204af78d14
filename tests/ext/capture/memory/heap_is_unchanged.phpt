--TEST--
Usage, peak, gc_mem_caches() and the collection of free pages are as without the profiler
--FILE--
<?php

use function Held\script;

use const Held\PHP_HEAP;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$code = <<<'PHP'
function fill() { for ($i = 0; $i < 20000; $i++) { $all[] = str_repeat('x', 500 + $i % 2); } return count($all); }
function grow() { $text = ''; for ($i = 0; $i < 30; $i++) { $text .= block(1); } return $text; }
function large() { for ($i = 0; $i < 100; $i++) { $all[] = block(1); } return count($all); }
grow();
memory_reset_peak_usage();
$before = memory_get_usage();
$text = grow();
echo intdiv(memory_get_usage() - $before, 4096), ' ', intdiv(memory_get_peak_usage() - $before, 102400), "\n";
unset($text);
fill();
echo gc_mem_caches() > 10e6 ? 'collected' : 'kept', "\n";
fill();
echo large(), " large blocks fit\n";
PHP;
foreach (['0', '64K'] as $interval) {
    $ini = ['memory_limit' => '18M', 'profiler.memory_sample_bytes' => $interval];
    echo explode("\n", script($code, $ini)->env(PHP_HEAP)->run()->outcome->stdout, 2)[1];
}
?>
--EXPECT--
collected
100 large blocks fit
collected
100 large blocks fit
