--TEST--
php-profiler run --valgrind --regions counts between toggles, and names the dumps too
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Check, Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->write('main.php', <<<'PHP'
<?php
function outside() { for ($i = 0; $i < 50000; $i++); }
function first() { for ($i = 0; $i < 10000; $i++); }
function second() { for ($i = 0; $i < 10000; $i++); }
function measure($name) { callgrind_toggle(); $name(); callgrind_toggle(); }
outside(); measure('first'); callgrind_dump('early');
outside(); measure('second'); outside(); measure('second');
echo ini_get('precision'), ' ', php_ini_loaded_file() ? 'with' : 'without', ' php.ini';
PHP);
$scratch->write('php.ini', '');
$run = new ToolRun(
    $scratch,
    ['--regions', '-d', 'precision=7', '-o', 'counts', '--', PHP_BINARY, '-c', 'php.ini', 'main.php'],
    ['PHP_INI_SCAN_DIR' => ''],
);
[$dump, $rest] = [$run->counts('counts.1'), $run->counts('counts')];

Check::same('a PHP without -n gets the extension and -d', '7 with php.ini', $run->outcome->stdout);
Check::same('the dump', ['main.php:first', 'main.php:measure'], array_keys($dump->phpCosts()));
Check::same('the rest', ['main.php:measure', 'main.php:second'], array_keys($rest->phpCosts()));
Check::same('regions add up', 2 * $dump->phpCost('main.php:first'), $rest->phpCost('main.php:second'));
Check::between('start-up is left out', 0.4, 1, $rest->phpCost('main.php:second') / $rest->total());
Check::same('a call that began before the region', true, isset($rest->callees('{main}')['measure']));
?>
--EXPECT--
ok: a PHP without -n gets the extension and -d
ok: the dump
ok: the rest
ok: regions add up
ok: start-up is left out
ok: a call that began before the region
