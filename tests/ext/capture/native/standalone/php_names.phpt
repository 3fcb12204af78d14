--TEST--
php-profiler run --valgrind gives PHP functions names, files and repeatable counts
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable(slow: false);
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Check, PerfMap, Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->write('a [b] (c)/d [1].php', <<<'PHP'
<?php
class Cart { function total() { for ($i = 0; $i < 10000; $i++); } }
return function () { for ($i = 0; $i < 20000; $i++); };
PHP);
$scratch->write('main.php', <<<'PHP'
<?php
function three() { for ($i = 0; $i < 30000; $i++); }
function one() { for ($i = 0; $i < 10000; $i++); }
function digest() { return md5(str_repeat('x', 100000)); }
function produce() { for ($i = 0; $i < 10000; $i++); yield; for ($i = 0; $i < 20000; $i++); }
function pause() { Fiber::suspend(); for ($i = 0; $i < 10000; $i++); }
function afterwards() { for ($i = 0; $i < 10000; $i++); }
function task() { for ($i = 0; $i < 10000; $i++); pause(); afterwards(); for ($i = 0; $i < 30000; $i++); }
function resume($fiber) { $fiber->resume(); for ($i = 0; $i < 20000; $i++); }
function down($n) { $n && down($n - 1); }
three(); one(); down(3);
echo digest();
foreach (produce() as $value);
$fiber = new Fiber('task'); $fiber->start(); resume($fiber);
(require __DIR__ . '/a [b] (c)/d [1].php')();
(new Cart())->total();
exit(3);
PHP);
$arguments = ['-o', 'my counts', '--', PHP_BINARY, '-n', 'main.php'];
$run = new ToolRun($scratch, $arguments);
$counts = $run->counts('my counts');
$loops = fn (string $name) => round($counts->phpCost($name) / $counts->phpCost('main.php:one'), 1);
$odd = 'a [b] (c)/d [1].php';

Check::same('status and output', [3, md5(str_repeat('x', 100000))], [$run->outcome->status, $run->outcome->stdout]);
Check::same('the report', "php-profiler: wrote my counts ({$counts->total()} instructions)\n", $run->outcome->stderr);
Check::between('loops of 3:1', 2.99, 3.01, $counts->phpCost('main.php:three') / $counts->phpCost('main.php:one'));
Check::matches('costs stand on the first line', '/^fl=main\.php\nfn=one\n3 \d+$/m', $counts->text);
Check::same('{main} calls a function directly', 1, $counts->callees('{main}')['digest']['calls'] ?? 0);
Check::same('a function calls a built-in directly', 1, $counts->callees('digest')['php::md5']['calls'] ?? 0);
$beneath = array_map($counts->callees(...), ['php::md5', ...array_keys($counts->callees('php::md5'))]);
Check::between('the C code of md5() is beneath it', 300000, 9000000, array_merge(...$beneath)['PHP_MD5Update']['cost'] ?? 0);
Check::same('recursion', 1, $counts->callees('down')["down'2"]['calls'] ?? 0);
Check::same('a generator', 3.0, $loops('main.php:produce'));
Check::same(
    'self costs in and around a resumed fiber',
    [4.0, 1.0, 1.0, 2.0],
    array_map(fn (string $name) => $loops("main.php:$name"), ['task', 'pause', 'afterwards', 'resume']),
);
Check::same('a call in a resumed fiber', 1, $counts->callees('task')['afterwards']['calls'] ?? 0);
Check::same('a method in a path with spaces and brackets', 1.0, $loops("$odd:Cart->total"));
Check::same('a closure there', 2.0, $loops("$odd:{closure:$odd:3-3}"));
Check::same('no map is left', false, file_exists(PerfMap::path((int) $counts->header('pid'))));
Check::same('no temporary file is left', [], $scratch->list('tmp'));

$first = $counts->phpCosts();
$second = (new ToolRun($scratch, $arguments))->counts('my counts');
Check::same('self costs on a second run', $first, $second->phpCosts());
Check::same('inclusive costs on a second run', $counts->callees('{main}'), $second->callees('{main}'));
?>
--EXPECT--
ok: status and output
ok: the report
ok: loops of 3:1
ok: costs stand on the first line
ok: {main} calls a function directly
ok: a function calls a built-in directly
ok: the C code of md5() is beneath it
ok: recursion
ok: a generator
ok: self costs in and around a resumed fiber
ok: a call in a resumed fiber
ok: a method in a path with spaces and brackets
ok: a closure there
ok: no map is left
ok: no temporary file is left
ok: self costs on a second run
ok: inclusive costs on a second run
