--TEST--
Times far beyond 32 bits are kept exactly
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$profile = Script::withFakeClock(<<<'PHP'
<?php
function day() { profiler_advance_clock(86_400_000_000_010); }
day(); day();
PHP)->profile();
echo $profile->selfNs('day'), "\n", $profile->descriptions['Wall time'], "\n";
?>
--EXPECT--
172800000000020
172800000.000020 ms
