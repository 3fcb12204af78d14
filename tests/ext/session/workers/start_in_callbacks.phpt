--TEST--
A recording can start in code that the engine or a built-in calls
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'a callback of array_map, which is left out' => <<<'PHP'
        function item($n) { $n === 2 && profiler_start(); work(10); }
        function outer() { array_map('item', [1, 2, 3]); spend(100); }
        outer(); spend(1000);
        PHP,
    'the same after an earlier recording' => <<<'PHP'
        function item($n) { $n === 2 && profiler_start(); spend(10); }
        function outer() { array_map('item', [1, 2, 3]); spend(100); }
        profiler_start(); profiler_stop(); outer(); spend(1000);
        PHP,
    'as the callback itself' => <<<'PHP'
        function outer() { (new ReflectionFunction('profiler_start'))->invoke(); spend(10); work(20); }
        outer(); spend(100);
        PHP,
    '__call and __get' => <<<'PHP'
        class Magic {
            function __call($name, $arguments) { $this->missing; spend(100); }
            function __get($name) { profiler_start(); spend(10); }
        }
        (new Magic())->absent(); spend(1000);
        PHP,
    'an autoloader' => <<<'PHP'
        function load($class) { profiler_start(); spend(10); class Late { function __construct() { spend(20); } } }
        function outer() { new Late(); spend(100); }
        spl_autoload_register('load'); outer(); spend(1000);
        PHP,
    'an error handler' => <<<'PHP'
        function handle() { profiler_start(); spend(10); }
        function outer() { $copy = $undefined; spend(100); return $copy; }
        set_error_handler('handle'); outer(); spend(1000);
        PHP,
    'an exception handler' => <<<'PHP'
        function handle() { profiler_start(); work(10); }
        set_exception_handler('handle'); register_shutdown_function('work', 100); throw new Exception();
        PHP,
    'a shutdown function' => <<<'PHP'
        function first() { spend(10000); profiler_start(); work(10); }
        register_shutdown_function('first'); register_shutdown_function('work', 100);
        PHP,
    'an output handler at shutdown' => <<<'PHP'
        function filter($text) { profiler_start(); work(10); return $text; }
        ob_start('filter'); echo 'text';
        PHP,
]);
?>
--EXPECT--
a callback of array_map, which is left out
  total 1120, item > work 20 in 2 calls, outer > item 20, {main} > outer 120
the same after an earlier recording
  total 0
  total 1120, outer > php::array_map 20, php::array_map > item 20, {main} > outer 120
as the callback itself
  total 130, outer > work 20, {main} > outer 30
__call and __get
  total 1110, Magic->__call > Magic->__get 10, {main} > Magic->__call 110
an autoloader
  total 1130, outer > Late->__construct 20, outer > load 10, {main} > outer 130
an error handler
  total 1110, outer > handle 10, {main} > outer 110
an exception handler
  total 110, handle > work 10, {main} > handle 10, {main} > work 100
a shutdown function
  total 110, first > work 10, {main} > first 10, {main} > work 100
an output handler at shutdown
  printed: text
  total 10, filter > work 10, {main} > filter 10
