--TEST--
Sampled estimates are near the exact figures, for small, large and growing blocks
--FILE--
<?php

use Support\Check;

use function Held\{script, units};

use const Held\{ALLOCATED, ALLOCATIONS, LIVE, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$script = script(<<<'PHP'
function small() { for ($i = 0; $i < 40000; $i++) { $all[] = str_repeat('x', 100 + $i % 2); } return $all; }
function large() { return [block(10), block(10), block(20)]; }
function passing() { for ($i = 0; $i < 2000; $i++) { $text = str_repeat('x', 2000 + $i % 2); } return $text; }
function growing() { for ($i = 0; $i < 2000; $i++) { $all[] = str_repeat('x', 2000 + $i % 2); $all[$i] .= str_repeat('y', 900 + $i % 2); } return $all; }
$kept = [small(), large(), passing(), growing()];
PHP)->env(PHP_HEAP)->withoutComparison();
$exact = $script->profile();
$sampled = $script->ini(['profiler.memory_sample_bytes' => '4K'])->profile();
// Each figure rests on about a thousand samples, so the bounds are some eight standard deviations wide.
$figures = ['small' => [LIVE, ALLOCATIONS], 'large' => [LIVE], 'passing' => [ALLOCATED], 'growing' => [LIVE, ALLOCATED]];
foreach ($figures as $name => $events) {
    foreach ($events as $event) {
        $ratio = $sampled->function($name)->inclusive[$event] / $exact->function($name)->inclusive[$event];
        Check::between("$name, $event", 0.75, 1.25, $ratio);
    }
}
Check::same('releases are followed', 0, units($sampled->function('passing')->inclusive[LIVE]));
echo $sampled->descriptions['Interval'], "\n";
?>
--EXPECT--
ok: small, Live_(bytes)
ok: small, Allocations
ok: large, Live_(bytes)
ok: passing, Allocated_(bytes)
ok: growing, Live_(bytes)
ok: growing, Allocated_(bytes)
ok: releases are followed
one allocation in 4096 bytes was sampled, so all costs are estimates
