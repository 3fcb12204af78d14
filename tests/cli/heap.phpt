--TEST--
heap ranks holders by size or by growth, gates a build, and says what is wrong with a file
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unlessPhpHeap();
Skip::unless(!PHP_DEBUG, 'the sizes of a release build');
Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('worker.php', <<<'PHP'
    <?php
    class Order { public function __construct(public string $note) {} }
    class Shop { public static array $catalogue = []; public array $done = []; }
    function work(Shop $shop, array $passing, int $count): void
    {
        while ($count--) {
            $shop->done[] = new Order(random_bytes(1000));
        }
        copy(profiler_heap_snapshot(), count($shop->done) . '.heapsnapshot');
    }
    Shop::$catalogue = array_map(fn () => random_bytes(1000), range(1, 2000));
    $shop = new Shop();
    work($shop, [], 100);
    work($shop, Shop::$catalogue, 100);
    PHP);
$outcome = $tool->run('run --extension "$EXTENSION" --mode memory -o tmp/cachegrind.out.1 worker.php');
preg_match_all('/wrote the heap snapshot (.*)/', $outcome->stderr, $delivered);
Check::same('run delivers the snapshots', 2, count(array_filter($delivered[1], is_file(...))));

$tool->show('heap -n 2 200.heapsnapshot', 'heap -n 1 100.heapsnapshot 200.heapsnapshot');
foreach (['1MB', '200k', '"100 KB"', '0'] as $limit) {
    $outcome = $tool->run("heap --max-growth $limit 100.heapsnapshot 200.heapsnapshot");
    echo "$limit: {$outcome->ending()}\n$outcome->stderr";
}

$clean = file_get_contents("{$tool->scratch->path}/200.heapsnapshot");
$members = json_decode($clean, true);
ksort($members);
$forms = [
    'sorted and indented' => json_encode($members, JSON_PRETTY_PRINT),
    'with a BOM and CRLF' => "\xef\xbb\xbf" . str_replace("\n", "\r\n", $clean),
];
foreach ($forms as $form => $content) {
    $tool->scratch->write('saved', $content);
    Check::same($form, $tool->json('heap 200.heapsnapshot')['holders'], $tool->json('heap saved')['holders']);
}

$damaged = [
    'empty' => '',
    'cut' => substr($clean, 0, 5000),
    'twice' => $clean . $clean,
    'garbled' => str_replace('"edges":[', '"edges":[x', $clean),
    'astray' => preg_replace('/"edges":\[1,1,7/', '"edges":[1,1,7000000', $clean),
    'nameless' => preg_replace('/"strings":.*/s', '"strings":[]}', $clean),
    'boastful' => preg_replace('/"node_count":\d+/', '"node_count":4000000000', $clean),
    'javascript' => str_replace('"php":', '"v8":', $clean),
];
foreach ($damaged as $name => $content) {
    $tool->scratch->write($name, $content);
    echo $tool->run("heap $name")->stderr;
}
$tool->show('heap tmp/cachegrind.out.1', 'top 200.heapsnapshot', 'heap', 'heap --max-growth 1MB cut', 'heap --max-growth lots cut cut');

// The snapshots are newer than the profile beside them.
touch("{$tool->scratch->path}/tmp/cachegrind.out.1", 1700000000);
Check::same('the newest profile is no snapshot', 'tmp/cachegrind.out.1', $tool->json('top tmp')['profile']);
Check::same('list passes them over', [1, false], [count($tool->json('list tmp')['profiles']), str_contains($tool->run('list tmp')->stderr, 'heap')]);
Check::same('and so does merge', 'status 0', $tool->run('merge tmp -o all.phpprof')->ending());
?>
--EXPECTF--
ok: run delivers the snapshots
$ heap -n 2 200.heapsnapshot
200.heapsnapshot
%s   PHP's heap, of which
%s   held by the program
%s   compiled code and its strings (estimated)
%s   the engine's stack and tables
%s   other, such as what extensions keep to themselves

  retained    items   holder
   %f MB    2,000   Shop::$catalogue[*]
                      also in            work()::$passing
                      holds     %f MB  2,000 x string
                      made at   %f MB  worker.php:11
    %f KB      200   $shop->done[*]
                      holds      %f KB  200 x string
                      made at    %f KB  worker.php:7

      size    count   class
%s   string
%s   array
$ heap -n 1 100.heapsnapshot 200.heapsnapshot
100.heapsnapshot to 200.heapsnapshot
    before      after     growth
%s   PHP's heap, of which
%s   held by the program
%s   compiled code and its strings (estimated)
%s   the engine's stack and tables
%s   other, such as what extensions keep to themselves

    growth    items   holder
   +%f KB     +100   $shop->done[*]
                      holds     +%f KB  +100 x string
                      made at   +%f KB  worker.php:7

    growth    count   class
   +%f KB     +100   string
1MB: status 0
200k: status 0
"100 KB": status 1
php-profiler: what the program holds grew by %f KB, which is more than %f KB
0: status 1
php-profiler: what the program holds grew by %f KB, which is more than 0
ok: sorted and indented
ok: with a BOM and CRLF
php-profiler: empty: the file is empty
php-profiler: cut: the snapshot is cut off, and a part of a graph says nothing
php-profiler: twice: the snapshot is damaged at byte %d: something follows its end
php-profiler: garbled: the snapshot is damaged at byte %d: a whole number should stand here
php-profiler: astray: the snapshot is damaged: an edge leads to no node
php-profiler: nameless: the snapshot is damaged: a name is missing from its strings
php-profiler: boastful: the snapshot is damaged: it has another number of nodes than it says
php-profiler: javascript: the snapshot is not of a PHP program; open it in Chrome's DevTools
$ heap tmp/cachegrind.out.1
php-profiler: tmp/cachegrind.out.1: the file is not a heap snapshot; profiler_heap_snapshot() writes those
[status 2]
$ top 200.heapsnapshot
php-profiler: 200.heapsnapshot: the file is a heap snapshot; read it with php-profiler heap
[status 2]
$ heap
php-profiler: heap takes one snapshot, or two to compare; see php-profiler heap --help
[status 2]
$ heap --max-growth 1MB cut
php-profiler: --max-growth needs two snapshots, the earlier one first
[status 2]
$ heap --max-growth lots cut cut
php-profiler: --max-growth takes a size, such as 500KB or 2MB, not 'lots'
[status 2]
ok: the newest profile is no snapshot
ok: list passes them over
ok: and so does merge
