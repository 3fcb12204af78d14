--TEST--
A slow preg_replace() gets its own time, though PHP 8.4 and later call it without a frame
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkedProfile, inclusiveMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function next_one($text) { return strlen($text); }
function replace($text) { $text = preg_replace('/(\w)(\w)/', '$2$1', $text); return next_one($text); }
$text = str_repeat('ab', 50000);
while (unseen()) for ($end = hrtime(true) + 20e6; hrtime(true) < $end;) replace($text);
PHP);

Check::between('its share of the caller', 0.5, 1, callMs($profile, 'replace', 'php::preg_replace') / inclusiveMs($profile, 'replace'));
?>
--EXPECT--
ok: the total
ok: its share of the caller
