--TEST--
A child that is forked between regions stays paused, and inherits no costs
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/../workers/scenarios.inc';

showScenarios([
    'the child toggles' => <<<'PHP'
        callgrind_toggle(); work(100); callgrind_toggle();
        if (pcntl_fork()) { pcntl_wait($status); callgrind_toggle(); work(1000); exit($status); }
        work(10000); callgrind_toggle(); work(10); callgrind_toggle(); work(10000);
        PHP,
    'the child does not' => <<<'PHP'
        callgrind_toggle(); work(100); callgrind_toggle();
        if (pcntl_fork()) { pcntl_wait($status); exit($status); }
        work(10000);
        PHP,
    'the child dumps and zeroes' => <<<'PHP'
        callgrind_toggle(); work(100); callgrind_toggle();
        if (pcntl_fork()) { pcntl_wait($status); exit($status); }
        echo json_encode([callgrind_dump(), callgrind_zero()]);
        PHP,
    'within a region, which the child ends' => <<<'PHP'
        callgrind_toggle(); work(100);
        if (pcntl_fork()) { pcntl_wait($status); exit($status); }
        work(10); callgrind_toggle(); work(10000); callgrind_toggle(); work(20);
        PHP,
]);
?>
--EXPECT--
the child toggles
  total 10, {main} > work 10
  total 1100, {main} > work 1100 in 2 calls
the child does not
  total 100, {main} > work 100
the child dumps and zeroes
  printed: [false,false]
  total 100, {main} > work 100
within a region, which the child ends
  total 30, {main} > work 30 in 2 calls
  total 100, {main} > work 100
