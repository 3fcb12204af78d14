--TEST--
Folded stacks escape their separators, abridge deep recursion and keep the cost of shortened paths
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

function stacks(Script $script): array
{
    $costs = [];
    foreach (file($script->ini(['profiler.format' => 'folded'])->run()->path(), FILE_IGNORE_NEW_LINES) as $line) {
        preg_match('/^(.+) (\d+)$/', $script->scratch->strip($line), $parts);
        $costs[$parts[1]] = ($costs[$parts[1]] ?? 0) + $parts[2];
    }
    return $costs;
}

$script = Script::withFakeClock('<?php include "a;b 1\n\xff.php";');
echo json_encode(stacks($script->file("a;b 1\n\xff.php", '<?php profiler_advance_clock(70);'))), "\n";

$deep = stacks(Script::withFakeClock(<<<'PHP'
<?php
function down($n) { profiler_advance_clock(10); $n > 1 ? down($n - 1) : bottom(); }
function bottom() { profiler_advance_clock(50); }
down(1000);
PHP));
echo count($deep), ' stacks, ending in ', json_encode(array_slice($deep, -2)), "\n";

$shortened = stacks(Script::withFakeClock(<<<'PHP'
<?php
function a($n) { profiler_advance_clock(10); if ($n) { a($n - 1); b($n - 1); } }
function b($n) { profiler_advance_clock(1000); if ($n) { a($n - 1); b($n - 1); } }
a(12);
PHP)->ini(['profiler.path_memory' => '64K']));
$ending = fn (string $end) => array_sum(
    array_filter($shortened, fn ($stack) => str_ends_with($stack, $end), ARRAY_FILTER_USE_KEY),
);
Check::same('a shortened pair', true, isset($shortened['{main};{shortened};a;b']));
Check::same('self costs', [4096, 409500, 204800], [$ending(';a'), $ending(';b'), $ending(';a;b')]);
?>
--EXPECT--
{"{main};{Metric: Time_(10ns)}":0,"{main}":0,"{main};include::a%3Bb 1%0A%FF.php":7}
259 stacks, ending in {"{main};down;{deep};down;down":745,"{main};down;{deep};down;bottom":5}
ok: a shortened pair
ok: self costs
