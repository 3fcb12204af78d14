--TEST--
A recording can start while a call is being set up or taken down
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'a destructor, by unset' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function outer() { $object = new Starter(); unset($object); spend(100); }
        outer(); spend(1000);
        PHP,
    'a destructor, as its owner returns' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function owner() { $object = new Starter(); spend(10000); }
        function outer() { owner(); spend(100); owner(); spend(200); }
        outer(); spend(1000);
        PHP,
    'a destructor, as a built-in frees its argument' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function outer() { spl_object_id(new Starter()); work(100); }
        outer(); spend(1000);
        PHP,
    'a destructor, after the script' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        class Last { function __destruct() { spend(100); } }
        $last = new Last(); $first = new Starter();
        PHP,
    'the constructor of a default argument that is skipped by name' => <<<'PHP'
        class Starter { function __construct() { profiler_start(); spend(10); } }
        function callee($object = new Starter(), $ns = 0) { spend($ns); }
        function outer() { callee(ns: 100); spend(200); }
        outer(); spend(1000);
        PHP,
    'the constructor of a default argument of a generator' => <<<'PHP'
        class Starter { function __construct() { profiler_start(); spend(10); } }
        function numbers($object = new Starter()) { spend(100); yield 1; }
        function outer() { foreach (numbers() as $number) { spend(200); } }
        outer(); spend(1000);
        PHP,
    'an argument of a pending call' => <<<'PHP'
        function callee($started) { spend(10); }
        callee(false); callee(profiler_start()); spend(100);
        PHP,
]);
?>
--EXPECT--
a destructor, by unset
  total 1110, outer > Starter->__destruct 10, {main} > outer 110
a destructor, as its owner returns
  total 11320, outer > Starter->__destruct 20, outer > owner 10000, {main} > outer 10320
a destructor, as a built-in frees its argument
  total 1110, outer > Starter->__destruct 10, outer > work 100, {main} > outer 110
a destructor, after the script
  total 110, {main} > Last->__destruct 100, {main} > Starter->__destruct 10
the constructor of a default argument that is skipped by name
  total 1310, outer > Starter->__construct 10, outer > callee 100, {main} > outer 310
the constructor of a default argument of a generator
  total 1310, outer > Starter->__construct 10, outer > numbers 100 in 2 calls, {main} > outer 310
an argument of a pending call
  total 110, {main} > callee 10
