--TEST--
A function keeps its stub from one request to the next
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{PerfMap, Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function first() { (function () { echo 'first'; })(); }
function second() { echo 'second'; }
$_GET['call']();
PHP))->ini(['profiler.mode' => 'native']);
$server = new Server($script);
foreach (['first', 'second', 'first', 'second', 'first'] as $call) {
    echo $server->get("/?call=$call"), "\n";
}
echo implode("\n", PerfMap::take($server->stop()->outcome->pid, $script->scratch));
?>
--EXPECT--
first
second
first
second
first
{main} [main.php:1]
first [main.php:2]
{closure:main.php:2-2} [main.php:2]
second [main.php:3]
