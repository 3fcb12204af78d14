--TEST--
A request's ending does not carry over to the next one in the same process
--FILE--
<?php

use Support\{Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

$server = new Server(Script::withFakeClock(<<<'PHP'
<?php
profiler_advance_clock((int) $_GET['ns']);
if ($_GET['ns'] === '10') { exit(3); }
if ($_GET['ns'] === '30') { throw new Error; }
PHP));
foreach ([10, 20, 30, 40] as $ns) {
    $server->get("/?ns=$ns");
}
echo $server->stop()->report();
?>
--EXPECT--
status 0
  Ended: exit with status 3
    total 10
  Ended: normally
    total 20
  Ended: uncaught Error at main.php:4
    total 30
  Ended: normally
    total 40
