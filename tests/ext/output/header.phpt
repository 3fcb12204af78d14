--TEST--
The header says what ran, in which process and mode, and for how long
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$before = microtime(true);
$run = Script::withFakeClock('<?php profiler_advance_clock(12_000_000); profiler_advance_clock(345_670, true);')->run();
$profile = $run->profile();
Check::same('pid', (string) $run->outcome->pid, $profile->header['pid']);
Check::same(
    'creator',
    'xdebug 3 compatible (profiler ' . phpversion('profiler') . ', PHP ' . PHP_VERSION . ')',
    $profile->header['creator'],
);
Check::same('machine', gethostname(), $profile->descriptions['Machine']);
Check::between('start', $before, microtime(true), (int) $profile->descriptions['Started'] / 1e6);
echo "cmd: {$profile->header['cmd']}\n";
foreach ($profile->descriptions as $name => $text) {
    echo "$name: $text\n";
}
echo implode(' ', array_keys($profile->summary)), "\n";
?>
--EXPECTF--
ok: pid
ok: creator
ok: machine
ok: start
cmd: main.php
Mode: profile
Recording: %x
Started: %d (Unix time in microseconds)
Machine: %s
Opcache: %s
Wall time: 12.345670 ms
CPU time: 12.000000 ms
Peak memory: %d bytes
Queries: 0
Overhead removed: 0.000000 ms
Ended: normally
Time_(10ns) Memory_(bytes)
