--TEST--
The header says what ran, in which process and mode, and for how long
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$run = Script::withFakeClock('<?php profiler_advance_clock(12_345_670);')->run();
$profile = $run->profile();
Check::same('pid', (string) $run->outcome->pid, $profile->header['pid']);
Check::same(
    'creator',
    'xdebug 3 compatible (profiler ' . phpversion('profiler') . ', PHP ' . PHP_VERSION . ')',
    $profile->header['creator'],
);
echo "cmd: {$profile->header['cmd']}\n";
foreach ($profile->descriptions as $name => $text) {
    echo "$name: $text\n";
}
echo implode(' ', array_keys($profile->summary)), "\n";
?>
--EXPECT--
ok: pid
ok: creator
cmd: main.php
Mode: profile
Wall time: 12.345670 ms
Overhead removed: 0.000000 ms
Ended: normally
Time_(10ns) Memory_(bytes)
