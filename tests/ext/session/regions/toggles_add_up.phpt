--TEST--
Toggled regions add up in one profile, without the time between them
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/../workers/scenarios.inc';

showScenarios([
    'two regions' => <<<'PHP'
        work(10000); callgrind_toggle(); work(10); callgrind_toggle();
        work(10000); spend(10000); callgrind_toggle(); work(20); spend(100); callgrind_toggle(); work(10000);
        PHP,
    'a region in a loop' => <<<'PHP'
        for ($i = 0; $i < 50; $i++) { callgrind_toggle(); work(10); callgrind_toggle(); work(10000); }
        PHP,
    'regions in different functions' => <<<'PHP'
        function open() { spend(10000); callgrind_toggle(); spend(10); }
        function close() { spend(100); callgrind_toggle(); spend(10000); }
        function both() { callgrind_toggle(); work(1000); callgrind_toggle(); }
        open(); close(); both();
        PHP,
    'left on' => 'work(10000); callgrind_toggle(); work(10);',
    'never toggled' => 'work(10000);',
    'the new state' => 'echo json_encode([callgrind_toggle(), callgrind_running(), callgrind_toggle(), callgrind_toggle()]);',
    'mixed with start and stop' => <<<'PHP'
        profiler_start(); work(10); callgrind_toggle(); work(10000); profiler_start(); work(20); callgrind_toggle();
        profiler_stop(); callgrind_toggle(); work(100);
        PHP,
]);

$script = Script::withFakeClock(<<<'PHP'
<?php
profiler_advance_clock(10); callgrind_toggle(); profiler_advance_clock(10000); callgrind_toggle(); profiler_advance_clock(20);
PHP);
$profile = $script->profile();
echo "started with the request, so the first toggle pauses\n  total {$profile->totalNs()}, wall {$profile->wallNs()}\n";
?>
--EXPECT--
two regions
  total 130, {main} > work 30 in 2 calls
a region in a loop
  total 500, {main} > work 500 in 50 calls
regions in different functions
  total 1110, both > work 1000, {main} > both 1000, {main} > close 100, {main} > open 10
left on
  total 10, {main} > work 10
never toggled
the new state
  printed: [true,false,false,true]
  total 0
mixed with start and stop
  total 30, {main} > work 30 in 2 calls
  total 100, {main} > work 100
started with the request, so the first toggle pauses
  total 30, wall 30
