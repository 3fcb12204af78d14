--TEST--
A recording can start and stop in different fibers, and sees fibers that are older than it
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'started in a fiber' => <<<'PHP'
        function task() { profiler_start(); spend(10); Fiber::suspend(); work(20); }
        function outer() { $fiber = new Fiber('task'); $fiber->start(); spend(100); $fiber->resume(); spend(200); }
        outer(); spend(1000);
        PHP,
    'started in nested fibers' => <<<'PHP'
        function inner() { profiler_start(); spend(10); }
        function middle() { (new Fiber('inner'))->start(); spend(100); }
        function outer() { (new Fiber('middle'))->start(); spend(200); }
        outer(); spend(1000);
        PHP,
    'stopped in another fiber' => <<<'PHP'
        function begin() { profiler_start(); spend(10); Fiber::suspend(); work(10000); }
        function finish() { spend(20); profiler_stop(); work(10000); }
        $fiber = new Fiber('begin'); $fiber->start(); spend(100); (new Fiber('finish'))->start(); $fiber->resume();
        PHP,
    'suspended before the start' => <<<'PHP'
        function wait() { Fiber::suspend(); spend(10); }
        function task() { spend(10000); wait(); work(20); wait(); spend(100); }
        $fiber = new Fiber('task'); $fiber->start();
        profiler_start(); $fiber->resume(); spend(1000); $fiber->resume(); spend(2000);
        PHP,
    'suspended in one recording, resumed between, and again in the next' => <<<'PHP'
        function task() { spend(10); Fiber::suspend(); spend(10000); Fiber::suspend(); spend(20); }
        $fiber = new Fiber('task');
        profiler_start(); $fiber->start(); profiler_stop();
        $fiber->resume();
        profiler_start(); $fiber->resume(); spend(100);
        PHP,
    'suspended before the start, then thrown into' => <<<'PHP'
        function wait() { Fiber::suspend(); }
        function task() { try { wait(); } catch (Exception) { work(10); } spend(20); }
        $fiber = new Fiber('task'); $fiber->start();
        profiler_start(); $fiber->throw(new Exception()); spend(100);
        PHP,
    'suspended before the start, then destroyed or abandoned' => <<<'PHP'
        function task() { try { Fiber::suspend(); } finally { work(10); } }
        $abandoned = new Fiber('task'); $abandoned->start();
        $destroyed = new Fiber('task'); $destroyed->start();
        profiler_start(); unset($destroyed); spend(100); profiler_stop();
        PHP,
    'a closure suspended beneath a built-in before the start' => <<<'PHP'
        $fiber = new Fiber(function () { array_map(function () { Fiber::suspend(); spend(10); }, [1]); work(20); });
        $fiber->start(); profiler_start(); $fiber->resume(); spend(100);
        PHP,
]);
?>
--EXPECT--
started in a fiber
  total 1330, outer > php::Fiber->resume 20, outer > {fiber} 10, php::Fiber->resume > {fiber} 20, task > work 20, {fiber} > task 30, {main} > outer 330
started in nested fibers
  total 1310, outer > {fiber} 110, {fiber} > inner 10, {fiber} > middle 110, {main} > outer 310
stopped in another fiber
  total 130, php::Fiber->start > {fiber} 20, {fiber} > begin 10, {fiber} > finish 20, {main} > php::Fiber->start 20, {main} > {fiber} 10
suspended before the start
  total 3140, php::Fiber->resume > {fiber} 140 in 2 calls, task > wait 20, task > work 20, {fiber} > task 140, {main} > php::Fiber->resume 140 in 2 calls
suspended in one recording, resumed between, and again in the next
  total 10, php::Fiber->start > {fiber} 10, {fiber} > task 10, {main} > php::Fiber->start 10
  total 120, php::Fiber->resume > {fiber} 20, {fiber} > task 20, {main} > php::Fiber->resume 20
suspended before the start, then thrown into
  total 130, php::Fiber->throw > {fiber} 30, task > work 10, {fiber} > task 30, {main} > php::Fiber->throw 30
suspended before the start, then destroyed or abandoned
  total 110, task > work 10, {fiber} > task 10, {main} > {fiber} 10
a closure suspended beneath a built-in before the start
  total 130, php::Fiber->resume > {fiber} 30, {closure} > work 20, {closure} > {closure} 10, {fiber} > {closure} 30, {main} > php::Fiber->resume 30
