--TEST--
Both clocks measure wall time, so waiting counts
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['auto', 'monotonic'] as $clock) {
    $profile = (new Script('<?php usleep(2000);'))->ini(['profiler.clock' => $clock])->profile();
    Check::between($clock, 1, $profile->wallNs(), $profile->selfNs('php::usleep'));
}
?>
--EXPECT--
ok: auto
ok: monotonic
