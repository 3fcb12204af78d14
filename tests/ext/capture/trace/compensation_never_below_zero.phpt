--TEST--
On the real clock, functions that do next to nothing never go below zero
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$profile = (new Script(<<<'PHP'
<?php
function tiny($n) { return $n + 1; }
for ($i = 0; $i < 100000; $i = tiny($i));
PHP))->profile();
Check::same('calls', 100000, $profile->function('tiny')->calls);
Check::between('self time', 0, $profile->wallNs(), $profile->selfNs('tiny'));
Check::between('overhead removed', 1, $profile->wallNs(), $profile->removedNs());
?>
--EXPECT--
ok: calls
ok: self time
ok: overhead removed
