--TEST--
A recording sees property hooks that were first called before it, and can start in one
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(PHP_VERSION_ID >= 80400, 'PHP 8.4');
?>
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'called before' => <<<'PHP'
        class Box { public int $size { get { spend(10); return 1; } set { spend(100); } } }
        function run($box) { for ($i = 0; $i < 3; $i++) { $box->size = $box->size; } }
        run(new Box()); profiler_start(); run(new Box()); spend(1000);
        PHP,
    'started in one' => <<<'PHP'
        class Box { public int $reads = 0; public int $size { get { ++$this->reads === 3 && profiler_start(); spend(10); return 1; } } }
        function run($box) { for ($i = 0; $i < 4; $i++) { spend(100 * $box->size); } }
        run(new Box()); spend(1000);
        PHP,
]);
?>
--EXPECT--
called before
  total 1330, run > Box->$size::get 30 in 3 calls, run > Box->$size::set 300 in 3 calls, {main} > run 330
started in one
  total 1220, run > Box->$size::get 20, {main} > run 220
