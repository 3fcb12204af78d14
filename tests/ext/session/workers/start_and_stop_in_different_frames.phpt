--TEST--
A recording can start and stop at any depth, in different frames
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'both at the top' => <<<'PHP'
        work(10000); profiler_start(); work(10); spend(100); profiler_stop(); work(10000);
        PHP,
    'started in a helper that returns' => <<<'PHP'
        function begin() { spend(10000); profiler_start(); spend(10); }
        function outer() { begin(); spend(100); work(200); }
        outer(); spend(1000); profiler_stop();
        PHP,
    'stopped deeper down' => <<<'PHP'
        function finish() { spend(10); profiler_stop(); spend(10000); }
        function outer() { spend(100); finish(); work(10000); }
        profiler_start(); outer(); work(10000);
        PHP,
    'never stopped' => <<<'PHP'
        function begin() { profiler_start(); spend(10); } begin(); work(100);
        PHP,
    'started at the bottom of a recursion' => <<<'PHP'
        function down($depth) { $depth ? down($depth - 1) : profiler_start(); spend(10); }
        down(5000); spend(100);
        PHP,
    'left by an exception' => <<<'PHP'
        function begin() { profiler_start(); spend(10); throw new Exception(); }
        function outer() { try { begin(); } finally { work(20); } }
        try { outer(); } catch (Exception) { work(100); }
        spend(1000);
        PHP,
    'left by exit' => <<<'PHP'
        function begin() { profiler_start(); spend(10); exit; }
        register_shutdown_function('work', 100); begin();
        PHP,
    'in a return statement and a finally block' => <<<'PHP'
        function begin() { return profiler_start(); }
        function outer() { try { return 1; } finally { begin(); spend(10); } }
        outer(); work(100);
        PHP,
    'again, from other frames' => <<<'PHP'
        function first() { profiler_start(); work(10); }
        function second() { profiler_stop(); spend(10000); third(); spend(200); }
        function third() { profiler_start(); work(100); }
        first(); second(); spend(1000);
        PHP,
    'twice within one call' => <<<'PHP'
        function loop() { foreach ([10, 20] as $ns) { profiler_start(); work($ns); profiler_stop(); } }
        loop(); profiler_start(); work(100);
        PHP,
]);
?>
--EXPECT--
both at the top
  total 110, {main} > work 10
started in a helper that returns
  total 1310, outer > begin 10, outer > work 200, {main} > outer 310
stopped deeper down
  total 110, outer > finish 10, {main} > outer 110
never stopped
  total 110, {main} > begin 10, {main} > work 100
started at the bottom of a recursion
  total 50110, {main} > down 50010
left by an exception
  total 1130, outer > begin 10, outer > work 20, {main} > outer 30, {main} > work 100
left by exit
  total 110, {main} > begin 10, {main} > work 100
in a return statement and a finally block
  total 110, {main} > outer 10, {main} > work 100
again, from other frames
  total 10, first > work 10, {main} > first 10
  total 1300, second > third 100, third > work 100, {main} > second 300
twice within one call
  total 10, loop > work 10, {main} > loop 10
  total 20, loop > work 20, {main} > loop 20
  total 100, {main} > work 100
