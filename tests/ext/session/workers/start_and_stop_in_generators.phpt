--TEST--
A recording can start in a generator, and sees generators that are older than it
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'started in a generator' => <<<'PHP'
        function numbers() { profiler_start(); spend(10); yield 1; work(20); }
        function outer() { foreach (numbers() as $number) { spend(100); } }
        outer(); spend(1000);
        PHP,
    'suspended before the start' => <<<'PHP'
        function numbers() { spend(10000); yield 1; spend(10); yield 2; work(20); }
        foreach (numbers() as $number) { profiler_start(); spend(100); }
        PHP,
    'a closure, suspended before the start' => <<<'PHP'
        $numbers = (function () { yield 1; spend(10); yield 2; spend(20); })->bindTo(new class {})();
        foreach ($numbers as $number) { profiler_start(); spend(100); }
        PHP,
    'started in a delegate' => <<<'PHP'
        function inner() { profiler_start(); spend(10); yield 1; }
        function outer() { yield from inner(); spend(20); }
        foreach (outer() as $number) { spend(100); }
        spend(1000);
        PHP,
    'started in an Iterator under yield from' => <<<'PHP'
        class Steps extends ArrayIterator {
            function next(): void { $this->key() === 1 && profiler_start(); spend(10); parent::next(); }
        }
        function numbers() { yield from new Steps([1, 2, 3]); spend(20); }
        function outer() { foreach (numbers() as $number) { spend(100); } }
        outer(); spend(1000);
        PHP,
    'a fiber suspended in such an Iterator before the start' => <<<'PHP'
        class Steps extends ArrayIterator {
            function next(): void { $this->key() === 0 && Fiber::suspend(); spend(10); parent::next(); }
        }
        function numbers() { yield from new Steps([1, 2]); spend(20); }
        function task() { foreach (numbers() as $number) { spend(100); } }
        $fiber = new Fiber('task'); $fiber->start(); profiler_start(); $fiber->resume(); spend(1000);
        PHP,
    'started as a suspended generator is destroyed' => <<<'PHP'
        function numbers() { try { yield 1; } finally { profiler_start(); spend(10); } }
        function outer() { $numbers = numbers(); $numbers->current(); unset($numbers); spend(100); }
        outer(); spend(1000);
        PHP,
    'stopped in a generator, and started again outside' => <<<'PHP'
        function numbers() { spend(10); profiler_stop(); yield 1; spend(20); }
        profiler_start();
        foreach (numbers() as $number) { profiler_start(); spend(100); }
        PHP,
]);
?>
--EXPECT--
started in a generator
  total 1130, numbers > work 20, outer > numbers 30, {main} > outer 130
suspended before the start
  total 230, numbers > work 20, {main} > numbers 30 in 2 calls
a closure, suspended before the start
  total 230, {main} > {closure} 30 in 2 calls
started in a delegate
  total 1130, {main} > inner 10, {main} > outer 20
started in an Iterator under yield from
  total 1140, outer > Steps->next 20, outer > numbers 20, {main} > outer 140
a fiber suspended in such an Iterator before the start
  total 1140, php::Fiber->resume > {fiber} 140, task > Steps->next 20, task > numbers 20, {fiber} > task 140, {main} > php::Fiber->resume 140
started as a suspended generator is destroyed
  total 1110, outer > numbers 10, {main} > outer 110
stopped in a generator, and started again outside
  total 10, {main} > numbers 10
  total 120, {main} > numbers 20
