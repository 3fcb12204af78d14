--TEST--
Our xhprof file has the keys and counts that tideways_xhprof gives for the same program, and the tool reads its file
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(getenv('PROFILER_TEST_PEERS') . '/tideways_xhprof.so'), 'tideways_xhprof');
?>
--FILE--
<?php

use Support\{Check, Process};

require __DIR__ . '/../cli/Tool.inc';

/** On PHP 8.2 it loses main() as a parent, and sees each built-in twice: "strrev==>strrev@1". */
function repaired(array $entries): array
{
    $repaired = [];
    foreach ($entries as $key => $entry) {
        $names = explode('==>', preg_replace('/(?<![^>])((?:[a-z_]+|[A-Za-z]+::__construct))@1/', '$1', $key));
        if ($names[0] !== ($names[1] ?? null)) {
            $repaired[implode('==>', count($names) === 1 && $key !== 'main()' ? ['main()', $key] : $names)] = $entry;
        }
    }
    return $repaired;
}

/** @return array<string, int> */
function counts(array $entries): array
{
    $counts = array_map(fn (array $entry) => $entry['ct'], $entries);
    ksort($counts);
    return array_filter($counts, fn (string $key) => !str_contains($key, 'xhprof_'), ARRAY_FILTER_USE_KEY);
}

$tool = new Tool();
$tool->scratch->write('part.php', '<?php Shop\fib(2); eval("Shop\\\\odd(1);");');
$tool->scratch->write('shop.php', <<<'PHP'
<?php
namespace Shop;

function fib($n) { return $n < 2 ? $n : fib($n - 1) + fib($n - 2); }
function even($n) { return $n ? odd($n - 1) : strrev("even $n"); }
function odd($n) { return $n ? even($n - 1) : usleep(2000); }
function items() { yield 1; yield 2; }
function thrower() { throw new \Exception(); }
function run($task) { return $task(); }
trait Taxed { function tax() { return fib(1); } }
class Base { function __construct() {} static function make() { return new static(); } }
class Cart extends Base {
    use Taxed;
    function __get($name) { return $this->tax(); }
    function each() { return array_map(fn ($n) => run($GLOBALS['outer']), [1, 2]); }
}

$outer = function () { return str_repeat('x', random_int(1, 2)); };
fib(6);
even(5);
foreach (items() as $item) {}
try { thrower(); } catch (\Exception) {}
Cart::make()->total;
(new Cart())->each();
(new class { function café() { return new \ArrayObject([]); } })->café();
call_user_func('Shop\fib', 3);
require __DIR__ . '/part.php';
PHP);
$tool->scratch->write('theirs.php', <<<'PHP'
<?php
tideways_xhprof_enable(TIDEWAYS_XHPROF_FLAGS_CPU | TIDEWAYS_XHPROF_FLAGS_MEMORY);
require __DIR__ . '/shop.php';
$entries = tideways_xhprof_disable();
file_put_contents(__DIR__ . '/theirs.xhprof', serialize($entries));
PHP);
chdir($tool->scratch->path);
(new Process([PHP_BINARY, '-n', '-d', 'extension=' . getenv('PROFILER_TEST_PEERS') . '/tideways_xhprof.so', 'theirs.php']))->wait();
$tool->record('shop.php', 'ours.xhprof');

$written = unserialize(file_get_contents('theirs.xhprof'));
$theirs = repaired($written);
$ours = unserialize(file_get_contents('ours.xhprof'));
Check::between('the program has many edges', 30, 60, count($theirs));
Check::same('keys and counts', counts($theirs), counts($ours));
Check::same('columns', ['ct', 'wt', 'cpu', 'mu'], array_keys($ours['main()']));

$read = array_column($tool->json('top theirs.xhprof')['functions'], null, 'name');
$into = fn (string $pattern, string $column) => array_sum(array_column(
    array_filter($theirs, fn (string $key) => preg_match("/==>$pattern\$/", $key), ARRAY_FILTER_USE_KEY),
    $column,
));
$outermost = array_filter($written, fn (string $key) => !str_contains($key, '==>'), ARRAY_FILTER_USE_KEY);
Check::same('the total', array_sum(array_column($outermost, 'wt')) * 1000, $read['{main}']['inclusive_time_ns']);
Check::same('calls at all levels', $into('Shop.fib(@\d+)?', 'ct'), $read['Shop\fib']['calls']);
Check::same('recursion counts once', $into('Shop.odd', 'wt') * 1000, $read['Shop\odd']['inclusive_time_ns']);
Check::same('self time', $into('usleep', 'wt') * 1000, $read['php::usleep']['self_time_ns']);
// On a busy machine any function may wait longer than the sleep, so the bounds come from the file.
$sleep = $written['usleep==>usleep@1'] ?? ['wt' => $into('usleep', 'wt'), 'cpu' => $into('usleep', 'cpu')];
$waits = array_column($tool->json('top -m wait theirs.xhprof')['functions'], 'self_wait_ns', 'name');
Check::between('waiting', ($sleep['wt'] - $sleep['cpu']) * 1000, $into('usleep', 'wt') * 1000, $waits['php::usleep']);
Check::matches('layers', '/^  sleep /m', $tool->run('explain theirs.xhprof')->stdout);
?>
--EXPECT--
ok: the program has many edges
ok: keys and counts
ok: columns
ok: the total
ok: calls at all levels
ok: recursion counts once
ok: self time
ok: waiting
ok: layers
