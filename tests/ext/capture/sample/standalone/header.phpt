--TEST--
The header says that a profile is sampled, and nothing passes for a call count
--FILE--
<?php

use Support\{Check, Profile};

use function Sampled\{samples, script};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$profile = script('while (unseen()) for ($i = 0; $i < 10; $i++) spin(1);')->profile();
$header = $profile->descriptions;
Check::same('the mode', 'sample', $header['Mode']);
Check::same('the interval', '1.000000 ms of wall time', $header['Interval']);
Check::same('time is the only event', [Profile::TIME], array_keys($profile->summary));
Check::same('each sample weighs one interval', samples($profile) * 1_000_000, $profile->totalNs());
Check::matches('calls are said to be uncounted', '/^not counted/', $header['Calls']);
Check::same('many calls show as 1', 1, $profile->function('spin')->calls);
?>
--EXPECT--
ok: the mode
ok: the interval
ok: time is the only event
ok: each sample weighs one interval
ok: calls are said to be uncounted
ok: many calls show as 1
