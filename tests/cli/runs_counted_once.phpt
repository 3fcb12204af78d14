--TEST--
A recording in several formats counts once, a query repeats only within a run, and no sum overflows
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(extension_loaded('pdo_sqlite'), 'pdo_sqlite');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->loadPdo();
$tool->scratch->write('page.php', <<<'PHP'
<?php
$pdo = new PDO('sqlite::memory:');
function find($id) { $GLOBALS['pdo']->prepare("SELECT $id")->execute(); }
function all($count) { for ($id = 0; $id < $count; $id++) { find($id); } }
all($argv[1]);
$pdo->prepare("SELECT 0")->execute();
PHP);
$tool->scratch->folder('runs');
$record = fn (string $formats, int $queries) => $tool->start(
    "PROFILER_FAKE_CLOCK=1000 php -d extension=\"\$EXTENSION\" -d profiler.mode=profile -d profiler.details=sql -d profiler.compensate=0"
    . " -d profiler.output_dir=runs -d profiler.format=$formats page.php $queries",
)->wait();
for ($run = 0; $run < 12; $run++) {
    $record($run ? 'cachegrind,pprof' : 'cachegrind,pprof,folded,speedscope,webgrind', 1);
}
foreach (['sum', 'sum.pprof'] as $sum) {
    echo preg_replace('/out\.\d+/', 'out.N', $tool->run("merge runs -o $sum")->stderr);
    $top = $tool->json("top $sum");
    echo "$sum: {$top['notes']['Merged']}, {$tool->selfCosts($sum)['find'][0]} calls, ", count($top['repeated_queries']), " repeated\n";
}
echo $tool->json('diff runs runs')['runs_before'], " runs in diff\n";

$record('pprof', 100);
$tool->run('merge runs -o sum.pprof');
[$query] = $repeats = $tool->json('top sum.pprof')['repeated_queries'];
echo count($repeats), ' repeated: ';
$costs = $tool->selfCosts('sum.pprof');
echo "$query[calls] times, through {$query['through']['function']}; prepare is counted: ";
$all = $costs['php::PDO->prepare SELECT ?'][1] + $costs['php::PDOStatement->execute SELECT ?'][1];
var_dump($query['inclusive_time_ns'] * 125 === $all * 112);

$tool->scratch->write('huge.folded', "{main};f 4000000000000000000\n");
$tool->show('merge huge.folded huge.folded huge.folded -o huge');
?>
--EXPECT--
php-profiler: left out runs/speedscope.out.N: speedscope's format cannot be read
php-profiler: left out 14 files whose recording was there in another format
sum: 12 profiles, 12 calls, 0 repeated
php-profiler: left out runs/speedscope.out.N: speedscope's format cannot be read
php-profiler: left out 14 files whose recording was there in another format
sum.pprof: 12 profiles, 12 calls, 0 repeated
12 runs in diff
1 repeated: 112 times, through all; prepare is counted: bool(true)
$ merge huge.folded huge.folded huge.folded -o huge
php-profiler: with huge.folded, the sum of samples is more than a profile can hold
[status 2]
