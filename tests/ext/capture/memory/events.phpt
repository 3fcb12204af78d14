--TEST--
Live, peak, allocated and allocations go to their functions and lines
--FILE--
<?php

use function Held\{brief, script, units};

use const Held\{ALLOCATED, ALLOCATIONS, LIVE, PEAK};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$profile = script(<<<'PHP'
function kept() { return block(2); }
function passing() { return strlen(block(1)); }
function spike() { return strlen(block(9)); }
function joined($text) {
    $GLOBALS['twice'] = $text . $text;
    $GLOBALS['thrice'] = $GLOBALS['twice'] . $text;
}
$early = kept(); $gone = block(3);
spike(); unset($gone);
for ($i = 0; $i < 30; $i++) { passing(); }
joined($early);
PHP)->profile();
echo brief($profile), brief($profile, PEAK), brief($profile, ALLOCATED);
echo json_encode(array_filter(array_map(fn ($bytes) => units($bytes), $profile->function('joined')->byLine[LIVE]))), "\n";
echo $profile->function('php::str_repeat')->self[ALLOCATIONS], " strings\n";
?>
--EXPECT--
total 12, kept:1 > block 2, {main}:11 > joined 10, {main}:8 > kept 2
total 14, kept:1 > block 2, spike:3 > block 9, {main}:8 > block 3, {main}:8 > kept 2, {main}:9 > spike 9
total 54, kept:1 > block 2, passing:2 > block 30, spike:3 > block 9, {main}:10 > passing 30, {main}:11 > joined 10, {main}:8 > block 3, {main}:8 > kept 2, {main}:9 > spike 9
{"5":4,"6":6}
33 strings
