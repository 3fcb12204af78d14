--TEST--
A very long name is written whole
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$name = str_repeat('long', 20_000);
$profile = Script::withFakeClock("<?php function $name() { profiler_advance_clock(10); } $name();")->profile();
Check::same('found', 10, $profile->selfNs($name));
?>
--EXPECT--
ok: found
