--TEST--
Both timers give one sample for each interval of wall time
--FILE--
<?php

use Support\Check;

use function Sampled\{elapsedMs, samples, timedScript};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

foreach (['auto', 'portable'] as $timer) {
    foreach ([1000, 100] as $us) {
        $ini = ['profiler.sample_timer' => $timer, 'profiler.sample_interval_us' => $us];
        $script = timedScript('spin(20); usleep(20000);', $ini);
        $profile = $script->profile();
        $least = 0.9 * elapsedMs($script) * 1000 / $us;
        Check::between("$timer, $us us", $least, $profile->wallNs() / 1000 / $us + 1, samples($profile));
    }
}
?>
--EXPECT--
ok: auto, 1000 us
ok: auto, 100 us
ok: portable, 1000 us
ok: portable, 100 us
