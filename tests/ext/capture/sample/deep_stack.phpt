--TEST--
A stack of 50,000 frames is sampled to its top
--FILE--
<?php

use Support\Check;

use function Sampled\{checkedProfile, inclusiveMs, mostMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function bottom() {
    // A sample on the way down is followed by a rest of three times its cost. This outlasts it.
    usleep(3 * intdiv(hrtime(true) - $GLOBALS['began'], 1000));
    while (unseen()) usleep(10000);
    while (unseen()) spin(10);
}
function descend($depth) { $depth ? descend($depth - 1) : bottom(); }
descend(50000);
PHP);

Check::between('the innermost call', 10, mostMs($profile), inclusiveMs($profile, 'bottom'));
Check::between('the whole descent', 30, mostMs($profile), inclusiveMs($profile, 'descend'));
?>
--EXPECT--
ok: the total
ok: the innermost call
ok: the whole descent
