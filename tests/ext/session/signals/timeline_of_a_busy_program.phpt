--TEST--
In the snapshots of a program that keeps making calls, those under way start when they did
--SKIPIF--
<?php

require __DIR__ . '/../../../support/autoload.inc';

Support\Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Script, Trace};

require __DIR__ . '/../../../support/autoload.inc';

// The short calls take no time, so once they have filled the timeline none of them waits for a snapshot.
$script = Script::withFakeClock(<<<'PHP'
<?php
function split($depth) { for ($i = 0; $i < 40; $i++); if ($depth) { split($depth - 1); split($depth - 1); } }
function busy() { profiler_advance_clock(1000); split(12); echo 'ready'; while (true) { split(12); } }
function outer() { profiler_advance_clock(1000); busy(); }
profiler_advance_clock(1000);
outer();
PHP)->ini(['profiler.snapshot_signal' => 'USR2', 'profiler.format' => 'trace']);
$process = $script->start();
$process->waitForOutput('ready');
for ($count = 1; $count <= 60; $count++) {
    $process->signal(SIGUSR2);
    $process->waitUntil(fn () => count(glob("{$script->scratch->path}/out/*")) === $count, 'a snapshot');
}
$process->signal(SIGTERM);
$names = $script->finish($process)->files();
Check::same('files', 61, count($names));
echo implode(array_unique(array_map(fn ($name) => (new Trace("{$script->scratch->path}/out/$name"))->outline(), $names)));
?>
--EXPECT--
ok: files
{main} 0-3 php
  outer 1-3 php
    busy 2-3 php
