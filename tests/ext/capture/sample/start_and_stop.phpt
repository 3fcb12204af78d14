--TEST--
Triggers, profiler_start() and callgrind_toggle() choose what is sampled
--FILE--
<?php

use Support\{Check, Profile};

use function Sampled\{checkTotal, inclusiveMs, mostMs, script};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$functions = 'function in() { while (unseen()) usleep(10000); } function out() { usleep(5000); } ';
$found = fn (Profile $profile) => array_values(array_intersect(['in', 'out'], array_keys($profile->functions)));
$later = ['profiler.start_with_request' => 'no'];

$profile = script($functions . 'out(); profiler_start(); in(); profiler_stop(); out();', $later)->profile();
Check::same('start and stop', ['in'], $found($profile));
checkTotal('their total', $profile, 50);

$code = 'for ($i = 0; $i < 2; $i++) { out(); callgrind_toggle(); in(); callgrind_toggle(); } out();';
$profile = script($functions . $code, $later)->profile();
Check::same('toggles', ['in'], $found($profile));
Check::between('they add up', 45, mostMs($profile, 2), inclusiveMs($profile, 'in'));
checkTotal('the total of both', $profile, 100, 2);

$script = script($functions . 'in();', ['profiler.start_with_request' => 'trigger']);
Check::same('no trigger', [], $script->run()->files());
Check::same('a trigger', ['in'], $found($script->env(['PROFILER_TRIGGER' => '1'])->profile()));
?>
--EXPECT--
ok: start and stop
ok: their total
ok: toggles
ok: they add up
ok: the total of both
ok: no trigger
ok: a trigger
