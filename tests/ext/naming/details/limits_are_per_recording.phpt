--TEST--
Each of a worker's recordings has its own allowance of labels, and frees them
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('sqlite3');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = (new Script(<<<'PHP'
<?php
$db = new SQLite3(':memory:');
$early = $db->prepare('SELECT 1 AS early');
function rss() { preg_match('/RssAnon:\s+(\d+)/', @file_get_contents('/proc/self/status') ?: 'RssAnon: 0', $kb); return $kb[1]; }
for ($job = 0; $job < 60; $job++) {
    $before = $job === 10 ? rss() : $before ?? 0;
    for ($i = 0; $i < 101; $i++) { $between = $db->prepare("SELECT 1 AS between_{$job}_$i"); }
    profiler_start();
    for ($i = 0; $i < 101; $i++) { profiler_span("job $job step $i " . str_repeat('x', 400), fn () => 0); }
    $early->execute();
    $between->execute();
    $path = profiler_stop();
}
echo basename($path), ' ', rss() - $before;
PHP))->ini(['profiler.start_with_request' => 'no', 'profiler.details' => 'sql', 'profiler.detail_limit' => 100])->withoutComparison()->run();
[$last, $grownKilobytes] = explode(' ', $run->outcome->stdout);
$names = array_keys($run->profile('out', $last)->functions);
echo count(preg_grep('/^{span} job 59 /', $names)), ' of its own, and ', implode(preg_grep('/^{span} (?!job 59 )/', $names)), "\n";
$queries = preg_grep('/SELECT/', $names);
sort($queries);
echo implode("\n", $queries), "\n";
// Keeping the names would take 4 MB. A sanitizer holds freed memory back.
Check::between('kilobytes grown', -1000, getenv('SKIP_ASAN') ? INF : 1000, (int) $grownKilobytes);
?>
--EXPECT--
100 of its own, and {span} {too many labels}
php::SQLite3Stmt->execute SELECT ? AS between_59_100
php::SQLite3Stmt->execute SELECT ? AS early
ok: kilobytes grown
