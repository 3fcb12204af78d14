--TEST--
However long the run, the timeline is bounded, keeps long calls and every query, and says what it drops
--SKIPIF--
<?php

require __DIR__ . '/../../../../support/autoload.inc';

Support\Skip::unlessExtensions('pdo_sqlite');
?>
--FILE--
<?php

use Support\{Check, Script, Trace};

require __DIR__ . '/../../../../support/autoload.inc';

ini_set('memory_limit', '512M');
$script = Script::withFakeClock(<<<'PHP'
<?php
function short($ns) { profiler_advance_clock($ns); }
function long() { profiler_advance_clock(50_000_000); }
function branch($depth, $db) { if ($depth) { branch($depth - 1, $db);
    branch($depth - 1, $db); } else { $db->exec('SELECT 1'); } }
long();
branch(11, new PDO('sqlite::memory:'));
for ($i = 0; $i < 150_000; $i++) { short(10 * ($i % 1000)); }
long();
PHP)->withoutComparison()->ini(['profiler.format' => 'trace', 'profiler.path_memory' => '64K']);
$trace = new Trace($path = $script->run()->path());
unlink($path);
Check::between('calls', 10_000, 35_000, count($trace->calls));
Check::same('the long ones', [0, 799_250_000], array_column($trace->named('long'), 'start'));
Check::same('the queries', 2048, count($trace->named('php::PDO->exec')));
Check::same('all that are longer than it says', 180 * 150, count($trace->named('short')));
echo $trace->dropped, "\n";

$path = Script::withFakeClock(<<<'PHP'
<?php
$name = 'A\\' . str_repeat('é\\', 200) . 'a';
eval('namespace ' . substr($name, 0, -2) . '; function a() { \profiler_advance_clock(9000); }');
for ($i = 0; $i < 29_000; $i++) { $name(); }
PHP)->withoutComparison()->ini(['profiler.format' => 'trace'])->run()->path();
Check::between('bytes with long names', 5_000_000, 20_000_000, filesize($path));
Check::matches('which are cut', '/names are cut at \d+ bytes/', (new Trace($path))->dropped);
?>
--EXPECT--
ok: calls
ok: the long ones
ok: the queries
ok: all that are longer than it says
dropped: calls shorter than 0.008190 ms
ok: bytes with long names
ok: which are cut
