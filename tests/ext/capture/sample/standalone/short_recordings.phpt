--TEST--
Recordings much shorter than the interval get their fair number of samples
--FILE--
<?php

use Support\{Check, Profile};

use function Sampled\{samples, script};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$code = 'for ($n = 0; $n < 900; $n++) { profiler_start(); spin(0.25); profiler_stop(); }';
$profiles = script($code, ['profiler.start_with_request' => 'no'])->run()->profiles();

Check::same('files', 900, count($profiles));
// Each has at least one chance in four, however busy the machine: 225, less five standard deviations.
Check::between('those with a sample', 160, 900, count(array_filter($profiles, samples(...))));

// The few that a busy machine has stretched would hide what happens to the short ones.
$short = array_filter($profiles, fn (Profile $profile) => $profile->wallNs() < 900_000);
$fair = array_sum(array_map(fn (Profile $profile) => $profile->wallNs() / 1e6, $short));
Check::between('samples', 0.8 * $fair - 4 * sqrt($fair), $fair + 5 * sqrt($fair), array_sum(array_map(fn ($profile) => samples($profile), $short)));
?>
--EXPECT--
ok: files
ok: those with a sample
ok: samples
