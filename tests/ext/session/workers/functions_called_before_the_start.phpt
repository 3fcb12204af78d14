--TEST--
A recording sees every kind of function that was first called before it
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'functions and methods' => <<<'PHP'
        trait Shared { function borrowed() { spend(10); } }
        class Base { function inherited() { spend(20); } static function shared() { spend(40); } }
        class Child extends Base { use Shared; function __invoke() { spend(100); } }
        function run() { $child = new Child(); $child->borrowed(); $child->inherited(); Child::shared(); $child(); work(200); }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'built-in functions and methods' => <<<'PHP'
        function run() { array_map('work', [10]); (new ReflectionFunction('work'))->invoke(20); }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'closures, kept and made anew' => <<<'PHP'
        $kept = function () { spend(10); };
        function run() { $GLOBALS['kept'](); (fn () => spend(20))(); }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'first-class callables' => <<<'PHP'
        class Thing { function method() { spend(10); } }
        $callables = [(new Thing())->method(...), work(...), array_map(...)];
        function run() { [$method, $work, $map] = $GLOBALS['callables']; $method(); $work(20); $map($work, [40]); }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'rebound closures, some of them gone' => <<<'PHP'
        class First {} class Second {}
        $plain = function () { spend(10); };
        $bound = [$plain->bindTo(new First(), First::class), $plain->bindTo(new Second(), Second::class)];
        function run() {
            global $plain, $bound;
            $bound[0](); $bound[1](); $plain->bindTo(null, First::class)(); $plain->call(new Second());
        }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'closures made in methods' => <<<'PHP'
        class Maker { function make() { return function () { spend(10); }; } static function fixed() { return static fn () => spend(20); } }
        class Heir extends Maker {}
        $kept = [(new Maker())->make(), (new Heir())->make(), Maker::fixed()];
        function run() { foreach ([...$GLOBALS['kept'], (new Heir())->make(), Heir::fixed()] as $closure) { $closure(); } }
        run(); profiler_start(); run(); spend(10000);
        PHP,
    'a closure that starts it under call()' => <<<'PHP'
        class Scope {}
        $closure = function () { profiler_start(); work(10); };
        $closure->call(new Scope()); spend(100);
        PHP,
]);
?>
--EXPECT--
functions and methods
  total 10370, run > Base->inherited 20, run > Base::shared 40, run > Child->__invoke 100, run > Child->borrowed 10, run > work 200, {main} > run 370
built-in functions and methods
  total 10030, php::ReflectionFunction->invoke > work 20, php::array_map > work 10, run > php::ReflectionFunction->invoke 20, run > php::array_map 10, {main} > run 30
closures, kept and made anew
  total 10030, run > {closure} 30 in 2 calls, {main} > run 30
first-class callables
  total 10070, php::array_map > work 40, run > Thing->method 10, run > php::array_map 40, run > work 20, {main} > run 70
rebound closures, some of them gone
  total 10040, php::Closure->call > {closure} 10, run > php::Closure->call 10, run > {closure} 30 in 3 calls, {main} > run 40
closures made in methods
  total 10070, run > {closure} 70 in 5 calls, {main} > run 70
a closure that starts it under call()
  total 110, {closure} > work 10, {main} > {closure} 10
