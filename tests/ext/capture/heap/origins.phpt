--TEST--
In memory mode a holder comes with the lines that allocated what it holds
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
    function deep(int $depth): string
    {
        return $depth ? deep($depth - 1) : random_bytes(1000);
    }
    for ($i = 0; $i < 100; $i++) {
        $rows[] = deep($i * 5);
        $rows[] = str_repeat('x', 100 + $i);
    }
    echo profiler_heap_snapshot();
    PHP;

$run = HeapSnapshot::run($code, ['profiler.mode' => 'memory']);
foreach (array_slice(HeapSnapshot::answer($run->outcome->stdout)['holders'][0]['allocated'], 0, 2) as $place) {
    printf("%d in %s, %s:%d\n", $place['count'], $place['function'], basename($place['file']), $place['line']);
}

$run = HeapSnapshot::run($code, ['profiler.mode' => 'memory', 'profiler.start_with_request' => 'no']);
Check::same('without a recording there are none', [], HeapSnapshot::answer($run->outcome->stdout)['allocated']);
?>
--EXPECT--
100 in deep, main.php:4
100 in {main}, main.php:8
ok: without a recording there are none
