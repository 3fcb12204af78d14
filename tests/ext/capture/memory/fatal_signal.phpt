--TEST--
A signal that ends the process leaves the heap as it was then
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
?>
--FILE--
<?php

use Support\Send;

use function Held\{brief, script};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$run = script(<<<'PHP'
function wait() { $local = block(3); echo 'ready'; fgets(STDIN); echo $local; }
wait();
PHP)->run(Send::fatalWhenBlocked(15));
echo $run->outcome->ending(), "\n", brief($run->profile());
?>
--EXPECT--
signal 15
total 3, wait:1 > block 3, {main}:2 > wait 3
