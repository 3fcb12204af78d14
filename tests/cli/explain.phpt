--TEST--
explain prints totals, layers and findings, as text, JSON and Markdown, and by processor time or waiting
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(extension_loaded('pdo_sqlite'), 'pdo_sqlite');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->loadPdo();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function price(PDO $db, int $id) {
        $db->query("SELECT take(2000000), $id");
    }
    function render() {
        strlen(str_repeat('x', 30 << 20));
        profiler_advance_clock(30_000_000);
    }
    $db = new PDO('sqlite::memory:');
    (@$db->sqliteCreateFunction('take', 'profiler_advance_clock'));
    for ($id = 0; $id < 30; $id++) {
        price($db, $id);
    }
    render();
    PHP);
$tool->scratch->write('busy.php', <<<'PHP'
    <?php
    function work(int $waitNs) {
        profiler_advance_clock(30_000_000);
        profiler_advance_clock($waitNs, true);
    }
    work((int) $argv[1]);
    PHP);
$tool->record('main.php', 'page.phpprof', '--details sql');
$tool->record('busy.php 70000000', 'starved.phpprof');
$tool->record('busy.php 15000000', 'busy.phpprof');
$tool->record('main.php', 'heap', '--mode memory');

ob_start();
$tool->show(
    'explain page.phpprof',
    'explain -n 1 --markdown page.phpprof',
    'explain starved.phpprof',
    'explain --metric cpu starved.phpprof',
    'explain --metric wait starved.phpprof',
    'explain busy.phpprof',
    'explain shop.cachegrind',
    'explain --metric memory page.phpprof',
    'explain --metric wait shop.cachegrind',
    'explain heap',
    'explain counts.callgrind',
    'explain --json --markdown page.phpprof',
    'explain page.phpprof busy.phpprof',
);
// The peaks depend on PHP's version.
echo preg_replace(['/[\d.]+ KB peak/', '/30\.\d MB peak/', '/  The peak came .*busy.*\n/'], ['little peak', '30 MB peak', ''], ob_get_clean());

$answer = $tool->json('explain page.phpprof');
// A debug build of PHP collects once as it shuts down.
$answer['layers'][array_search('gc', array_column($answer['layers'], 'name'))]['calls'] -= (int) PHP_DEBUG;
echo implode(' ', array_keys($answer)), "\n";
foreach ([$answer['peak'], ...$answer['layers'], ...$answer['findings']] as $row) {
    echo $tool->scratch->strip(json_encode($row, JSON_UNESCAPED_SLASHES)), "\n";
}
?>
--EXPECTF--
$ explain page.phpprof
main.php
  File: page.phpprof

90.0 ms wall, 90.0 ms processor, 30 MB peak memory
  The peak came in php::str_repeat, reached at main.php:6, in render

  sql       60.0 ms  66.7%          30 calls  ####################
  php       30.0 ms  33.3%          3%d calls  ##########

1. 60.0 ms (67%)  A query ran 30 times in a loop
   SELECT take(?), ?
   at main.php:12, in {main}
   Ask once for all the rows before the loop, with IN (...), a join or eager loading. Put writes
   into one statement or transaction.

2. 30.0 ms (33%)  A function is hot
   at main.php:5, in render
   Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its
   costliest lines.
$ explain -n 1 --markdown page.phpprof
## Profile of `main.php`

90.0 ms wall, 90.0 ms processor, 30 MB peak memory.
The peak came at `main.php:6`, in `render`

| Layer | Time | Share | Calls |
|---|--:|--:|--:|
| sql | 60.0 ms | 66.7% | 30 |
| php | 30.0 ms | 33.3% | 3%d |

### 1. A query ran 30 times in a loop

- Time: 60.0 ms (67%).
- What: `SELECT take(?), ?`
- Where: `main.php:12`, in `{main}`
- What usually helps: Ask once for all the rows before the loop, with IN (...), a join or eager loading. Put writes into one statement or transaction.

Smaller findings left out: 1.
$ explain starved.phpprof
busy.php
  File: starved.phpprof

100 ms wall, 30.0 ms processor, little peak memory

  php        100 ms 100.0%           2 calls  ##############################

1. 70.0 ms (70%)  PHP code was kept off the processor, so do not trust these times
   The machine was busy or swapping, or a container's CPU limit was reached. Profile again when it
   is quiet, or go by --metric cpu.

2. 30.0 ms (30%)  A function is hot
   at busy.php:2, in work
   Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its
   costliest lines.
$ explain --metric cpu starved.phpprof
busy.php
  File: starved.phpprof

100 ms wall, 30.0 ms processor, little peak memory; only processor time counts below

  php       30.0 ms 100.0%           2 calls  ##############################

1. 30.0 ms (100%)  A function is hot
   at busy.php:2, in work
   Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its
   costliest lines.
$ explain --metric wait starved.phpprof
busy.php
  File: starved.phpprof

100 ms wall, 30.0 ms processor, little peak memory; only waiting counts below

  php       70.0 ms 100.0%           2 calls  ##############################

1. 70.0 ms (100%)  PHP code was kept off the processor, so do not trust these times
   The machine was busy or swapping, or a container's CPU limit was reached. Profile again when it
   is quiet, or go by --metric cpu.
$ explain busy.phpprof
busy.php
  File: busy.phpprof

45.0 ms wall, 30.0 ms processor, little peak memory

  php       45.0 ms 100.0%           2 calls  ##############################

1. 30.0 ms (67%)  A function is hot
   at busy.php:2, in work
   Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its
   costliest lines.

The machine was busy. The layers include PHP's wait for a processor, and findings do not.
$ explain shop.cachegrind
/srv/shop/index.php
  File: shop.cachegrind

100 ms wall

  php       60.0 ms  60.0%          28 calls  ##################
  sql       40.0 ms  40.0%          12 calls  ############

1. 40.0 ms (40%)  A query was slow, among 12 calls from one line
   php::PDO->query
   probably at /srv/shop/Cart.php:5, in App\Cart->total
   Look at its plan with EXPLAIN. Usually it lacks an index, or returns more rows than are used.

2. 20.0 ms (20%)  A function is hot
   at /srv/shop/Cart.php:3, in App\Cart->total
   Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its
   costliest lines.

To see which query, host, key or program, record with profiler.details=everything.
The file has no call paths, so lines are inferred. profiler.format=phpprof keeps them.
$ explain --metric memory page.phpprof
php-profiler: explain goes by time, cpu or wait; for another metric, use top --metric memory
[status 2]
$ explain --metric wait shop.cachegrind
php-profiler: shop.cachegrind has no metric 'wait'; it has time, memory; trace with profiler.format=phpprof or profiler.cpu_time=1
[status 2]
$ explain heap
php-profiler: heap measures memory, and explain needs time; read it with top, or record in mode profile or sample
[status 2]
$ explain counts.callgrind
php-profiler: counts.callgrind measures instructions, and explain needs time; read it with top, or record in mode profile or sample
[status 2]
$ explain --json --markdown page.phpprof
php-profiler: choose one of --json and --markdown
[status 2]
$ explain page.phpprof busy.phpprof
php-profiler: explain reads one profile; to add several up, use merge
[status 2]
profile command notes labels estimated total_time_ns total_memory_bytes total_wait_ns total_cpu_ns metric wall_ns cpu_ns after_response_ns peak_memory_bytes peak layers findings caveats
{"in":"php::str_repeat","function":"render","file":"main.php","line":6,"own_code":true,"estimated":false}
{"name":"sql","time_ns":60000000,"calls":30}
{"name":"http","time_ns":0,"calls":0}
{"name":"cache","time_ns":0,"calls":0}
{"name":"files","time_ns":0,"calls":0}
{"name":"process","time_ns":0,"calls":0}
{"name":"sleep","time_ns":0,"calls":0}
{"name":"compile","time_ns":0,"calls":1}
{"name":"gc","time_ns":0,"calls":0}
{"name":"php","time_ns":30000000,"calls":3%d}
{"kind":"repeated_query","text":"A query ran 30 times in a loop: SELECT take(?), ?","title":"A query ran 30 times in a loop","evidence":"SELECT take(?), ?","advice":"Ask once for all the rows before the loop, with IN (...), a join or eager loading. Put writes into one statement or transaction.","time_ns":60000000,"after_response_ns":0,"calls":30,"layer":"sql","culprit":"php::PDO->query SELECT take(?), ?","function":"{main}","file":"main.php","line":12,"own_code":true,"estimated":false}
{"kind":"hot_function","text":"A function is hot: render","title":"A function is hot","evidence":"render","advice":"Look for nested loops, and for work that a loop repeats. Sampling (--mode sample) shows its costliest lines.","time_ns":30000000,"after_response_ns":0,"calls":1,"layer":"php","culprit":"render","function":"render","file":"main.php","line":5,"own_code":true,"estimated":false}
