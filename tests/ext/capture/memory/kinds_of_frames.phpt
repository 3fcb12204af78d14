--TEST--
Generators, fibers, closures, evals and magic calls hold memory on their own paths
--FILE--
<?php

use function Held\show;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

show([
    'a generator' => <<<'PHP'
        function steps() { $first = block(1); yield; $second = block(2); yield; echo $first, $second; }
        $steps = steps(); $steps->current();
        $steps->next();
        PHP,
    'fibers' => <<<'PHP'
        function task($units) { $held = block($units); Fiber::suspend(); echo $held; }
        $fiber = new Fiber('task'); $fiber->start(4);
        $after = block(1);
        PHP,
    'a closure and an eval' => <<<'PHP'
        $kept = array_map(fn ($units) => block($units), [1, 2]);
        $more = eval('return block(4);');
        PHP,
    'magic calls' => <<<'PHP'
        class Magic { function __call($name, $arguments) { return block($arguments[0]); } }
        $first = (new Magic())->one(1);
        $second = (new Magic())->two(2);
        PHP,
]);
?>
--EXPECT--
a generator
  total 3, php::Generator->current:0 > steps 1, php::Generator->next:0 > steps 2, steps:1 > block 3, {main}:2 > php::Generator->current 1, {main}:3 > php::Generator->next 2
fibers
  total 5, php::Fiber->start:0 > {fiber} 4, task:1 > block 4, {fiber}:0 > task 4, {main}:2 > php::Fiber->start 4, {main}:3 > block 1
a closure and an eval
  total 7, eval:1 > block 4, php::array_map:0 > {closure:main.php:1-1} 3, {closure:main.php:1-1}:1 > block 3, {main}:1 > php::array_map 3, {main}:2 > eval 4
magic calls
  total 3, Magic->__call:1 > block 3, {main}:2 > Magic->__call 1, {main}:3 > Magic->__call 2
