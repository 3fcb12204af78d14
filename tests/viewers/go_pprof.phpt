--TEST--
Go's pprof reads the costs, calls, lines and labels, however deep the recursion
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless((bool) getenv('PROFILER_TEST_VIEWERS'), 'the viewers that scripts/test provides for the system PHP');
?>
--FILE--
<?php

use Support\{Check, Process, Script};

require __DIR__ . '/../support/autoload.inc';

function pprof(string $path, string ...$options): string
{
    $outcome = (new Process([getenv('PROFILER_TEST_VIEWERS') . '/pprof', ...$options, $path]))->wait();
    return $outcome->stderr . $outcome->stdout;
}

/** Prints each row's name, self cost and inclusive cost. */
function top(string $path, string ...$options): void
{
    $report = pprof($path, '-top', '-nodefraction=0', ...$options);
    preg_match_all('/^ *(\d\S*) +\S+% +\S+% +(\S+) +\S+% +(.+)$/m', $report, $rows, PREG_SET_ORDER);
    echo implode(', ', array_map(fn ($row) => preg_replace('~/\S*/~', '', $row[3]) . " $row[1]/$row[2]", $rows)), "\n";
}

$path = Script::withFakeClock(<<<'PHP'
<?php
class Shop { static function price() { profiler_advance_clock(100); } }
function cart() {
    profiler_advance_clock(20);
    Shop::price(); Shop::price();
}
profiler_label('route', "/cart\xff");
cart(); cart(); Shop::price();
PHP)->ini(['profiler.format' => 'pprof'])->withoutComparison()->run()->path();
top($path, '-unit=ns');
top($path, '-sample_index=calls', '-show=price|cart');
top($path, '-unit=ns', '-lines');
Check::matches('label', '~route: Total 540.*\n.*100%\): /cart%FF~', pprof($path, '-tags', '-unit=ns'));
Check::matches('notes', '/^Creator: profiler .*^Mode: profile$/ms', pprof($path, '-comments'));
Check::matches('period and times', '~^PeriodType: wall nanoseconds\nPeriod: 1\nTime: 2\d{3}-.*\nDuration: 540n~m', pprof($path, '-raw'));
Check::matches('types', '~^time/nanoseconds\S* memory/bytes calls/count$~m', pprof($path, '-raw'));

$path = Script::withFakeClock(<<<'PHP'
<?php
function down($n) { profiler_advance_clock(10); $n > 1 ? down($n - 1) : bottom(); }
function bottom() { profiler_advance_clock(50); }
down(100000);
PHP)->ini(['profiler.format' => 'pprof'])->run()->path();
top($path, '-unit=ns');
Check::between('bytes for 100,000 levels', 1, 4_000_000, filesize($path));

// From a few thousand paths on, the writer tells the deflater where the stacks repeat.
$path = Script::withFakeClock(<<<'PHP'
<?php
function branch($n) { profiler_advance_clock(10); if ($n) { branch($n - 1);
    branch($n - 1); } else { leaf(); } }
function leaf() { profiler_advance_clock(50); }
branch(13);
PHP)->ini(['profiler.format' => 'pprof'])->run()->path();
top($path, '-unit=ns');
?>
--EXPECT--
Shop::price 500ns/500ns, cart 40ns/440ns, {main} 0/540ns
Shop::price 5/5, cart 2/6
Shop::price main.php:2 500ns/500ns, cart main.php:3 40ns/40ns, cart main.php:5 0/400ns, {main} main.php:8 0/540ns
ok: label
ok: notes
ok: period and times
ok: types
down 1000000ns/1000050ns, bottom 50ns/50ns, {deep} 0/997500ns, {main} 0/1000050ns
ok: bytes for 100,000 levels
leaf 409600ns/409600ns, branch 163830ns/573430ns, {main} 0/573430ns
