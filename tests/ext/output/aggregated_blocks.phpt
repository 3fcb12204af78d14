--TEST--
A file has one block for each function, so more calls do not make it longer
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$lines = [];
foreach ([10, 10_000] as $calls) {
    $run = (new Script(<<<PHP
    <?php
    function leaf(\$n) { return abs(\$n); }
    function branch(\$n) { return leaf(\$n); }
    for (\$i = 0; \$i < $calls; \$i++) { branch(\$i); leaf(\$i); }
    PHP))->run();
    $leaf = $run->profile()->function('leaf');
    echo "$leaf->calls calls, $leaf->blocks block\n";
    $lines[] = count(file($run->path()));
}
Check::same('equal length', $lines[0], $lines[1]);
?>
--EXPECT--
20 calls, 1 block
20000 calls, 1 block
ok: equal length
