--TEST--
Both timers give one sample for each interval of wall time
--FILE--
<?php

use Support\Check;

use function Sampled\{samples, script};

require __DIR__ . '/../../support/autoload.inc';
require __DIR__ . '/../../sampling/sampled.inc';

foreach (['auto', 'portable'] as $timer) {
    foreach ([1000, 100] as $us) {
        $ini = ['profiler.sample_timer' => $timer, 'profiler.sample_interval_us' => $us];
        $profile = script('spin(20); usleep(20000);', $ini)->profile();
        Check::between("$timer, $us us", 0.9 * 40_000 / $us, $profile->wallNs() / 1000 / $us + 1, samples($profile));
    }
}
?>
--EXPECT--
ok: auto, 1000 us
ok: auto, 100 us
ok: portable, 1000 us
ok: portable, 100 us
