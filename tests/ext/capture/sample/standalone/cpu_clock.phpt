--TEST--
The CPU clock leaves out sleep, with both timers
--FILE--
<?php

use Support\Check;

use function Sampled\{inclusiveMs, mostMs, samples, script};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$code = <<<'PHP'
function cpu_ms() { $used = getrusage(); return $used['ru_utime.tv_sec'] * 1e3 + $used['ru_utime.tv_usec'] / 1e3; }
function work() { while (unseen()) for ($end = cpu_ms() + 16; cpu_ms() < $end;) for ($i = 0; $i < 50000; $i++); }
function rest() { usleep(150000); }
rest(); work();
PHP;
foreach (['auto', 'portable'] as $timer) {
    $profile = script($code, ['profiler.sample_clock' => 'cpu', 'profiler.sample_timer' => $timer])->profile();
    Check::same("$timer, the header", '1.000000 ms of CPU time', $profile->descriptions['Interval']);
    Check::between("$timer, work is there", 10, mostMs($profile), inclusiveMs($profile, 'work'));
    Check::between("$timer, sleep is not", 0, 50, inclusiveMs($profile, 'rest'));
    // The count, since times are scaled to the system's figure. A thread that waits for a processor is sampled too.
    // The portable timer cannot tell that wait from sleep, so a busy machine takes samples from it.
    $least = $timer === 'auto' ? 0.7 * (float) $profile->descriptions['CPU time'] : 10;
    Check::between("$timer, the samples", $least, mostMs($profile) - 150 + 5, samples($profile));
}
?>
--EXPECT--
ok: auto, the header
ok: auto, work is there
ok: auto, sleep is not
ok: auto, the samples
ok: portable, the header
ok: portable, work is there
ok: portable, sleep is not
ok: portable, the samples
