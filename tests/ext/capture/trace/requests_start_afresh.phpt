--TEST--
Each request of a server gets a profile of its own calls alone
--FILE--
<?php

use Support\{Script, Server, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function first($text) { profiler_advance_clock(100); return strrev($text); }
function second($text) { profiler_advance_clock(200); return ucfirst($text); }
echo $_GET['call']($_GET['call']);
PHP)->ini(['profiler.output_name' => '%R']);
$server = new Server($script);
echo $server->get('/1?call=first'), ' ', $server->get('/2?call=second'), ' ', $server->get('/3?call=first'), "\n";
$run = $server->stop();
foreach ($run->files() as $name) {
    echo Table::of($run->profile(name: $name))->functions();
}
?>
--EXPECT--
tsrif Second tsrif
calls      self inclusive  function
    1       100       100  first
    1         0         0  php::strrev
    1         0       100  {main}
calls      self inclusive  function
    1         0         0  php::ucfirst
    1       200       200  second
    1         0       200  {main}
calls      self inclusive  function
    1       100       100  first
    1         0         0  php::strrev
    1         0       100  {main}
