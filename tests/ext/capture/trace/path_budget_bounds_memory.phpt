--TEST--
The path budget bounds the memory that the process uses
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file('/proc/self/status'), '/proc');
Skip::unless(!PHP_DEBUG, 'a release build, because sanitizers keep freed memory');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function peakKib() { preg_match('/VmHWM:\s*(\d+)/', file_get_contents('/proc/self/status'), $m); return $m[1]; }
function split($depth) {
    if ($depth === 0) { return; }
    split($depth - 1);
    split($depth - 1);
}
$before = peakKib();
split(19);
echo peakKib() - $before;
PHP))->withoutComparison();
$run = $script->ini(['profiler.path_memory' => '2M'])->run();

// Kept in full, the million paths would take tens of megabytes. The JIT needs a little of the margin.
Check::between('growth in KiB', 0, 8 * 1024, (int) $run->outcome->stdout);
Check::same('calls', 2 ** 20 - 1, $run->profile()->function('split')->calls);
?>
--EXPECT--
ok: growth in KiB
ok: calls
