--TEST--
A folder that disappears gets one log line, and the exit status stays
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../support/autoload.inc';

$run = (new Script('<?php rename("out", "moved"); rmdir("moved"); exit(4);'))->withoutComparison()->mayLog()->run();
Check::logged('the cause', $run, 'No such file or directory');
echo $run->outcome->ending(), "\n";
?>
--EXPECT--
ok: the cause
status 4
