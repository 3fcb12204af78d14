--TEST--
A request whose client hangs up leaves a whole profile, and the next one is not affected
--FILE--
<?php

use Support\{Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
function talk() { profiler_advance_clock(100); while (true) { echo str_repeat('x', 8192); flush(); } }
function last() { profiler_advance_clock(1000); file_put_contents('status', connection_status(), FILE_APPEND); }
register_shutdown_function('last');
isset($_GET['endless']) ? talk() : print 'served';
PHP;
foreach (['off', 'profile'] as $mode) {
    $script = Script::withFakeClock($code)->ini(['profiler.mode' => $mode]);
    $server = new Server($script);
    $server->abandon('/?endless');
    echo $server->get('/'), ', connection_status() ', file_get_contents("{$script->scratch->path}/status"), ', ';
    echo $server->stop()->report();
}
?>
--EXPECT--
served, connection_status() 10, status 0
served, connection_status() 10, status 0
  Ended: normally
    total 1000, {main} > last 1000
  Ended: client disconnected
    total 1100, {main} > last 1000, {main} > talk 100
