--TEST--
A snapshot can be taken at whichever allocation memory runs out, and afterwards in a shutdown function
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()), 'the path of the extension');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
    <?php
    class Entity { public $id; }
    $makers = [
        'heap' => fn () => new SplMinHeap(),
        'descent' => function () { foreach ($tree = new RecursiveIteratorIterator(new RecursiveArrayIterator([[[1]]])) as $leaf); return $tree; },
        'ghost' => fn () => PHP_VERSION_ID < 80400 ? new Entity() : (new ReflectionClass('Entity'))->newLazyGhost(fn () => null),
    ];
    ini_set('memory_limit', '64M');
    foreach ($makers as $name => $make) {
        for ($spareBytes = 200; $spareBytes < 1000; $spareBytes += 40) {
            if (!pcntl_fork()) {
                register_shutdown_function(function () {
                    ini_set('memory_limit', '64M');
                    // PHP itself cannot free some of these objects.
                    profiler_heap_snapshot() && pcntl_exec('/bin/sh', ['-c', 'exit 7']);
                });
                ini_set('memory_limit', memory_get_usage() + $spareBytes);
                for ($i = 0; $i < 100; $i++) { $all = [$make(), $all ?? null]; }
                exit;
            }
            pcntl_wait($status);
            echo pcntl_wexitstatus($status) === 7 ? '' : "$name with $spareBytes bytes to spare: status $status\n";
        }
    }
    PHP);
$run = $script
    ->ini(['profiler.mode' => 'off', 'profiler.heap_snapshot_on_oom' => 1, 'display_errors' => 0, 'log_errors' => 0])
    // This allocator keeps to the limit to the byte.
    ->env(['USE_ZEND_ALLOC' => '0', 'USE_TRACKED_ALLOC' => '1'])
    ->withoutComparison()->mayLog()->run();
Check::same('no process crashes', '', $run->outcome->stdout);
Check::same('each leaves two snapshots', 3 * 20 * 2, count($run->files()));
?>
--EXPECT--
ok: no process crashes
ok: each leaves two snapshots
