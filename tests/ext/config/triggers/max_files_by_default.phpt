--TEST--
The cap is 10,000 files for web requests, and the command line has none
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php'))->ini(['error_log' => '/dev/stderr']);
$out = $script->scratch->folder('out');
// Links are quicker to make than files.
for ($i = 1; $i < 10000; $i++) {
    link("$out/../main.php", "$out/$i");
}
$server = new Server(clone $script);
$profiled = fn () => $server->send(new WebRequest('/'))->profilePath !== null;
Check::same('the last file, and one too many', [true, false], [$profiled(), $profiled()]);
Check::matches('the log', '/^profiler: out holds 10000 files[^\n]*$/', implode("\n", $server->log()));
Check::same('the command line', 10001, count($script->run()->files()));

$uncapped = new Server($script->ini(['profiler.max_files' => 0]));
$uncapped->get('/');
Check::same('0 is no cap', 10002, count($uncapped->stop()->files()));

array_map(unlink(...), glob("$out/cachegrind.*"));
for ($deadline = time() + 30; !($resumed = $profiled()) && time() < $deadline;) {
    usleep(20_000);
}
Check::same('a large folder is recounted', true, $resumed);
$server->stop();
?>
--EXPECT--
ok: the last file, and one too many
ok: the log
ok: the command line
ok: 0 is no cap
ok: a large folder is recounted
