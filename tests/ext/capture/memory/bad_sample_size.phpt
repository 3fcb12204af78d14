--TEST--
A bad memory_sample_bytes gets one log line, and the profile is exact
--FILE--
<?php

use Support\Check;

use function Held\script;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

foreach (['-1', 'lots', '2G'] as $value) {
    $run = script('$kept = block(1);', ['profiler.memory_sample_bytes' => $value])->mayLog()->run();
    Check::logged($value, $run, 'profiler.memory_sample_bytes', $value);
    echo $run->profile()->descriptions['Interval'] ?? 'exact', "\n";
}
?>
--EXPECT--
ok: -1
exact
ok: lots
exact
ok: 2G
exact
