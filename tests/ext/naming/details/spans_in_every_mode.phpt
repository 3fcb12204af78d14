--TEST--
Spans show when sampling, in memory mode and around a late start
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
require __DIR__ . '/unseen.inc';
function work() { $GLOBALS['kept'][] = str_repeat('x', 1 << 20); while (unseen()) usleep(10_000); }
profiler_span('first', function () { profiler_start(); work(); });
profiler_span('second', 'work');
PHP;
$cases = [['sample', 'yes'], ['memory', 'yes'], ['profile', 'no'], ['sample', 'no'], ['memory', 'no']];
foreach ($cases as [$mode, $start]) {
    $profile = (new Script($code))->withUnseen()
        ->ini(['profiler.mode' => $mode, 'profiler.start_with_request' => $start])->profile();
    // A sample may also catch php::profiler_span on its way in or out.
    $spans = preg_grep('/^{span}/', array_keys($profile->functions));
    sort($spans);
    echo "$mode, $start: ", implode(', ', $spans), "\n";
}
?>
--EXPECT--
sample, yes: {span} first, {span} second
memory, yes: {span} first, {span} second
profile, no: {span} first, {span} second
sample, no: {span} first, {span} second
memory, no: {span} first, {span} second
