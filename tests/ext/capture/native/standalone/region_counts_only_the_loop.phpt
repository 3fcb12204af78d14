--TEST--
Under Callgrind, a region counts its own instructions, the same on every run
--SKIPIF--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\{Check, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

$example = fn (string $outside) => new Valgrind(<<<PHP
    <?php
    \$a = []; $outside
    callgrind_toggle();
    for (\$i = 0; \$i < 1000; \$i++) { \$a[\$i] = 2; }
    callgrind_toggle();
    $outside
    PHP, Valgrind::REGIONS_ONLY);

$count = $example('')->counts()->total();
Check::between('instructions for each of 1,000 turns', 20, PHP_DEBUG ? 2000 : 200, $count / 1000);
Check::same('a second run', $count, $example('')->counts()->total());
$busy = $example('for ($j = 0; $j < 100000; $j++);')->counts()->total();
// The other script leaves PHP's heap in another state, in which the array grows at a slightly different cost.
Check::between('a hundred times the work outside', $count * 0.98, $count * 1.02, $busy);
?>
--EXPECT--
ok: instructions for each of 1,000 turns
ok: a second run
ok: a hundred times the work outside
