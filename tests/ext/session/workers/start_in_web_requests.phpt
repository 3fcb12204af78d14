--TEST--
profiler_start() works in one web request after another, and announces its file while it can
--FILE--
<?php

use Support\{Cachegrind, Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function work() { profiler_advance_clock(10); }
function handle() { work(); isset($_GET['start']) && profiler_start(); work(); work(); }
if (isset($_GET['late'])) { echo 'text'; flush(); }
handle();
profiler_advance_clock(100);
PHP)->ini(['profiler.start_with_request' => 'no']);
$server = new Server($script);
foreach (['/?start', '/?XDEBUG_TRIGGER', '/?start'] as $uri) {
    $path = $server->send(new WebRequest($uri))->profilePath;
    echo $uri, $path ? describeCalls(Cachegrind::read($path)) : "  no header\n";
}
$late = $server->send(new WebRequest('/?start&late'));
Check::same('after output, no header and no warning', [null, 'text'], [$late->profilePath, $late->body]);
Check::same('files', 3, count($server->stop()->profiles()));
?>
--EXPECT--
/?start  total 120, handle > work 20 in 2 calls, {main} > handle 20
/?XDEBUG_TRIGGER  no header
/?start  total 120, handle > work 20 in 2 calls, {main} > handle 20
ok: after output, no header and no warning
ok: files
