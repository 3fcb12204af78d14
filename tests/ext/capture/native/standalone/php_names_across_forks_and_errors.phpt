--TEST--
php-profiler run --valgrind gives a forked child its own file, and survives a fatal error
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{CallgrindFile, Check, PerfMap, Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->write('main.php', <<<'PHP'
<?php
function early() { for ($i = 0; $i < 10000; $i++); }
function child() { for ($i = 0; $i < 20000; $i++); }
function doomed() { for ($i = 0; $i < 30000; $i++); str_repeat('x', 1 << 30); }
function last() { for ($i = 0; $i < 40000; $i++); }
early();
if (!$pid = pcntl_fork()) { child(); exit; }
pcntl_wait($status);
echo $pid;
register_shutdown_function('last');
doomed();
PHP);
$scratch->folder('out');
$run = new ToolRun($scratch, ['-o', 'out/counts', '--', PHP_BINARY, '-n', 'main.php']);
$pid = (int) $run->outcome->stdout;
[$parent, $child] = [$run->counts('out/counts'), $run->counts("out/pid$pid.counts")];
$unit = $parent->phpCost('main.php:early');
$loops = fn (CallgrindFile $file) => json_encode(array_filter(array_map(fn (int $cost) => round($cost / $unit), $file->phpCosts())));

echo $run->outcome->ending(), "\nparent {$loops($parent)}\nchild {$loops($child)}\n";
Check::matches('the error is shown', '/Fatal error: Allowed memory size/', $run->outcome->stdout);
Check::same('two files', ['counts', "pid$pid.counts"], $scratch->list('out'));
Check::same('the shutdown function is not beneath the dead call', false, isset($parent->callees('doomed')['last']));
Check::same('no map is left', [], array_filter(array_map(PerfMap::path(...), [$pid, (int) $parent->header('pid')]), file_exists(...)));
?>
--EXPECT--
status 255
parent {"main.php:doomed":3,"main.php:early":1,"main.php:last":4}
child {"main.php:child":2}
ok: the error is shown
ok: two files
ok: the shutdown function is not beneath the dead call
ok: no map is left
