--TEST--
A recording sees every call of code that the JIT compiled before it
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'a loop that ran before' => <<<'PHP'
        class Counter { function add() { work(10); } }
        function run($counter) { for ($i = 0; $i < 2000; $i++) { $counter->add(); array_map('work', [20]); } }
        run(new Counter()); run(new Counter()); profiler_start(); run(new Counter()); spend(100);
        PHP,
    'started and stopped within the loop' => <<<'PHP'
        function step($i) { if ($i % 1000 === 500) { profiler_stop() || profiler_start(); } spend(10); }
        function run() { for ($i = 0; $i < 3000; $i++) { step($i); work(20); } }
        run(); spend(100);
        PHP,
    'a closure and a generator' => <<<'PHP'
        function numbers() { for ($i = 0; $i < 2000; $i++) { spend(10); yield $i; } }
        $closure = fn () => spend(20);
        foreach (numbers() as $i) { $i === 1000 && profiler_start(); $closure(); }
        PHP,
]);
?>
--EXPECT--
a loop that ran before
  total 60100, Counter->add > work 20000 in 2000 calls, php::array_map > work 40000 in 2000 calls, run > Counter->add 20000 in 2000 calls, run > php::array_map 40000 in 2000 calls, {main} > run 60000
started and stopped within the loop
  total 15100, run > step 5000 in 499 calls, run > work 10000 in 500 calls, {main} > run 15000
  total 30000, run > step 10000 in 1000 calls, run > work 20000 in 1000 calls, {main} > run 30000
a closure and a generator
  total 29990, {main} > numbers 9990 in 1000 calls, {main} > {closure} 20000 in 1000 calls
