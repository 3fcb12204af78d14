--TEST--
A call that is taking its arguments or catching an exception at the start is in the profile, the latter from its next call
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'a destructor, as an exception leaves its owner' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function owner() { $object = new Starter(); throw new Exception(); }
        function outer() { try { owner(); } catch (Exception) { work(100); } }
        outer(); spend(1000);
        PHP,
    'a destructor, as an exception frees a temporary' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function fail() { throw new Exception(); }
        function outer() { try { return [new Starter(), fail()]; } catch (Exception) { work(100); } spend(200); }
        outer(); spend(1000);
        PHP,
    'a destructor, as an exception frees a temporary of a call that has ended' => <<<'PHP'
        class Starter { function __destruct() { profiler_start(); spend(10); } }
        function fail() { throw new Exception(); }
        function ended() { return [new Starter(), fail()]; }
        function outer() { try { ended(); } catch (Exception) { spend(100); } }
        outer(); spend(1000);
        PHP,
    'the constructor of a default argument' => <<<'PHP'
        class Starter { function __construct() { profiler_start(); spend(10); } }
        function callee($object = new Starter()) { work(20); spend(100); }
        function outer() { callee(); spend(200); }
        outer(); spend(1000);
        PHP,
]);
?>
--EXPECT--
a destructor, as an exception leaves its owner
  total 1110, outer > work 100, {main} > Starter->__destruct 10, {main} > outer 100
a destructor, as an exception frees a temporary
  total 1310, outer > work 100, {main} > Starter->__destruct 10, {main} > outer 300
a destructor, as an exception frees a temporary of a call that has ended
  total 1110, outer > Starter->__destruct 10, {main} > outer 110
the constructor of a default argument
  total 1330, callee > Starter->__construct 10, callee > work 20, outer > callee 130, {main} > outer 330
