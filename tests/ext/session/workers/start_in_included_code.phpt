--TEST--
A recording can start in an included file or in eval
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'an included file' => <<<'PHP'
        function outer() { require 'begin.php'; spend(100); }
        outer(); spend(1000);
        PHP,
    'a file that was included before the start' => <<<'PHP'
        include 'spend.php'; profiler_start(); include 'spend.php'; spend(100);
        PHP,
    'eval' => <<<'PHP'
        function outer() { eval('profiler_start(); profiler_advance_clock(10); work(20);'); spend(100); }
        outer(); spend(1000);
        PHP,
], [
    'begin.php' => '<?php profiler_start(); profiler_advance_clock(10); work(20);',
    'spend.php' => '<?php profiler_advance_clock(10);',
]);
?>
--EXPECT--
an included file
  total 1130, outer > require::begin.php 30, require::begin.php > work 20, {main} > outer 130
a file that was included before the start
  total 110, {main} > include::spend.php 10
eval
  total 1130, eval > work 20, outer > eval 30, {main} > outer 130
