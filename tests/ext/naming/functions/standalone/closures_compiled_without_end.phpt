--TEST--
Compiling closures without end takes no memory outside PHP's heap, and little more within it
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_file('/proc/self/smaps_rollup'), '/proc');
Skip::unless(!PHP_DEBUG && !getenv('SKIP_ASAN'), 'a release build, because sanitizers keep freed memory');
Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function usageAfter($evals) {
    for ($i = 0; $i < $evals; $i++) { eval("return (fn () => $i)();"); }
    preg_match('/^Anonymous:\s*(\d+)/m', file_get_contents('/proc/self/smaps_rollup'), $match);
    return [1024 * $match[1], memory_get_usage()];
}
$before = usageAfter(10000);
$after = usageAfter(100000);
echo json_encode([($after[0] - $before[0]) / 100000, ($after[1] - $before[1]) / 100000]);
PHP))->withoutComparison();
[, $plainHeapBytes] = json_decode($script->ini(['profiler.mode' => 'off'])->run()->outcome->stdout);
$run = $script->ini(['profiler.mode' => 'profile'])->run();
[$processBytes, $heapBytes] = json_decode($run->outcome->stdout);

Check::between('bytes for each closure outside the heap', -4, 4, $processBytes - $heapBytes);
// PHP never frees the run-time cache of a closure that it compiled, and an observer's slots make that longer.
Check::between('more bytes for each closure in the heap', 0, 64, $heapBytes - $plainHeapBytes);
Check::between('functions in the profile', 4, 10, count($run->profile()->functions));
?>
--EXPECT--
ok: bytes for each closure outside the heap
ok: more bytes for each closure in the heap
ok: functions in the profile
