--TEST--
A child records what it allocates, into a file of its own
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use function Held\show;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

show(['parent and child' => <<<'PHP'
    $before = block(4);
    if (pcntl_fork()) { $parent = block(1); pcntl_wait($status); echo $status; exit; }
    unset($before); $child = block(2);
    PHP]);
?>
--EXPECT--
parent and child
  total 2, {main}:3 > block 2
  total 5, {main}:1 > block 4, {main}:2 > block 1
