--TEST--
A stack of 50,000 frames is sampled to its top
--FILE--
<?php

use Support\Check;

use function Sampled\{inclusiveMs, script};

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = script(<<<'PHP'
function bottom() { usleep(30000); spin(30); }
function descend($depth) { $depth ? descend($depth - 1) : bottom(); }
descend(50000);
PHP)->profile();

Check::between('the innermost call', 10, INF, inclusiveMs($profile, 'bottom'));
Check::between('the whole descent', 30, INF, inclusiveMs($profile, 'descend'));
?>
--EXPECT--
ok: the innermost call
ok: the whole descent
