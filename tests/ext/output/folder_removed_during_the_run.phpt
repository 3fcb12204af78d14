--TEST--
A folder that disappears gets one log line, and the temporary folder is used
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$run = (new Script('<?php rename("out", "moved"); rmdir("moved"); exit(4);'))->withoutComparison()->mayLog()->run();
Check::logged('the cause', $run, 'does not exist');
echo $run->outcome->ending(), ', ', $run->profile('tmp')->header['cmd'], "\n";
?>
--EXPECT--
ok: the cause
status 4, main.php
