--TEST--
run records details for its explanation, and its files hold only those that were asked for
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(extension_loaded('pdo_sqlite'), 'pdo_sqlite');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->loadPdo();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function page(PDO $db) {
        for ($id = 0; $id < 30; $id++) {
            $db->query("SELECT take(2000000) AS hushed_column, $id");
        }
        $db->query('SELECT take(1000000) AS hushed_other');
    }
    $db = new PDO('sqlite::memory:');
    (@$db->sqliteCreateFunction('take', 'profiler_advance_clock'));
    profiler_span('checkout', fn () => page($db));
    profiler_stop();
    profiler_start();
    page($db);
    PHP);
$run = fn (string $arguments) => $tool->run("run --extension \"\$EXTENSION\" $arguments");
$holds = function (string $word) use ($tool): string {
    $counts = [0, 0];
    foreach (glob("{$tool->scratch->path}/*out*") as $path) {
        $bytes = file_get_contents($path);
        $plain = str_starts_with($bytes, "\x1f\x8b") ? $tool->start("gzip -dc '$path'")->wait()->stdout : $bytes;
        $counts[(int) str_contains($plain, $word)]++;
        unlink($path);
    }
    return "$counts[1] of " . array_sum($counts);
};

$summary = $tool->scratch->strip($run('main.php')->stderr);
echo preg_replace(['/.*what it calls\.\n|\nTry next.*/s', '/, [^,]* peak memory(\n  The peak.*)?/'], '', $summary), "\n";
Check::same('its tables and hints name what the file has', 1, substr_count($summary, 'hushed'));

foreach (['cachegrind', 'kcachegrind', 'webgrind', 'phpprof', 'pprof', 'folded', 'speedscope', 'trace', 'dot'] as $format) {
    $run("-f $format -o out main.php");
    echo "$format: ", $holds('hushed'), "\n";
}
$run('--html --no-source -o out.html main.php');
echo 'the report: ', $holds('hushed'), "\n";
$run('-o out main.php');
echo 'the span: ', $holds('{span} checkout'), "\n";

$tool->scratch->write('deep.php', <<<'PHP'
    <?php
    function branch(PDO $db, int $depth) {
        $db->query("SELECT 1 AS hushed_$depth");
        $depth && branch($db, $depth - 1);
        $depth && branch($db, $depth - 1);
    }
    branch(new PDO('sqlite::memory:'), 14);
    PHP);
$run('-d profiler.path_memory=1M -o out.phpprof deep.php');
$top = $tool->json('top out.phpprof');
Check::matches('a shortened profile', '/shorten/i', json_encode($top['notes']));
Check::same('keeps its calls', 2 ** 15 - 1, array_column($top['functions'], 'calls', 'name')['php::PDO->query']);
echo 'and no label: ', $holds('hushed'), "\n";

$run('-o ours main.php');
$run('--details 0 -o plain main.php');
Check::same('the costs are those of a run without details', $tool->selfCosts('plain'), $tool->selfCosts('ours'));

foreach (['--details sql', '-d profiler.details=sql', '-- php -d profiler.details=sql', '--details hooks'] as $options) {
    $run("-o out $options main.php");
    echo "$options: ", $holds('hushed'), "\n";
}
$tool->scratch->write('ini/details.ini', 'profiler.details = sql');
$run('-o out main.php');
echo 'php.ini: ', $holds('hushed'), "\n";
?>
--EXPECT--
61.0 ms wall, 61.0 ms processor

  sql       61.0 ms 100.0%          31 calls  ##############################

1. 60.0 ms (98%)  A query ran 30 times in a loop
   SELECT take(?) AS hushed_column, ?
   at main.php:4, in page
   Ask once for all the rows before the loop, with IN (...), a join or eager loading. Put writes
   into one statement or transaction.

ok: its tables and hints name what the file has
cachegrind: 0 of 2
kcachegrind: 0 of 2
webgrind: 0 of 2
phpprof: 0 of 2
pprof: 0 of 2
folded: 0 of 2
speedscope: 0 of 2
trace: 0 of 2
dot: 0 of 2
the report: 0 of 1
the span: 1 of 2
ok: a shortened profile
ok: keeps its calls
and no label: 0 of 1
ok: the costs are those of a run without details
--details sql: 2 of 2
-d profiler.details=sql: 2 of 2
-- php -d profiler.details=sql: 2 of 2
--details hooks: 0 of 2
php.ini: 2 of 2
