--TEST--
A snapshot runs no code, takes nothing from memory_limit, and holds no values
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\{Check, HeapSnapshot};

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
    <?php
    trait Noisy
    {
        public function __debugInfo(): array { exit('__debugInfo ran'); }
        public function __get($name) { exit('__get ran'); }
        public function __toString() { exit('__toString ran'); }
        public function count(): int { exit('count ran'); }
    }
    class Plain { use Noisy; }
    class Queue extends SplQueue { use Noisy; }
    class Bag extends ArrayObject { use Noisy; }

    $secret = strrev('2retnuh');
    $queue = new Queue();
    $dates = [];
    for ($i = 0; $i < 20000; $i++) {
        $queue[] = $dates[] = new DateTime();
    }
    $kept = [new Plain(), new Bag([$secret]), 'in_the_source' => [$secret], $secret => [$secret], 987654321 => [$secret]];
    $object = (object) [$secret => [$secret]];
    ${$secret} = [$secret];
    define($secret, [$secret]);
    $cycle = new stdClass();
    $cycle->self = $cycle;
    $cycle = $path = null;
    $roots = gc_status()['roots'];

    memory_reset_peak_usage();
    $usedBytes = memory_get_usage();
    $path = profiler_heap_snapshot();
    $grownBytes = max(memory_get_usage(), memory_get_peak_usage()) - $usedBytes;
    echo json_encode([$path, $grownBytes, gc_status()['roots'] - $roots, gc_collect_cycles()]);
    PHP;

foreach (['off', 'profile', 'sample', 'memory'] as $mode) {
    $run = HeapSnapshot::run($code, ['profiler.mode' => $mode]);
    [$path, $grownBytes, $newRoots, $collected] = json_decode($run->outcome->stdout, flags: JSON_THROW_ON_ERROR);
    Check::between("$mode: only the path is allocated", 0, 320, $grownBytes);
    Check::same("$mode: the collector is left alone", [0, 1], [$newRoots, $collected]);

    $file = file_get_contents($path);
    $found = array_filter(['in_the_source', 'hunter2', '987654321'], fn ($text) => str_contains($file, $text));
    Check::same("$mode: only keys from the source are there", ['in_the_source'], $found);
}
?>
--EXPECT--
ok: off: only the path is allocated
ok: off: the collector is left alone
ok: off: only keys from the source are there
ok: profile: only the path is allocated
ok: profile: the collector is left alone
ok: profile: only keys from the source are there
ok: sample: only the path is allocated
ok: sample: the collector is left alone
ok: sample: only keys from the source are there
ok: memory: only the path is allocated
ok: memory: the collector is left alone
ok: memory: only keys from the source are there
