--TEST--
Each of 1,000 recordings gets a file of its own, also under a fixed output_name
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['cachegrind.out.%p', 'fixed'] as $name) {
    $run = Script::withFakeClock(<<<'PHP'
    <?php
    function job($ns) { profiler_advance_clock($ns); }
    for ($i = 1; $i <= 1000; $i++) {
        profiler_start();
        job(10 * $i);
        $promised = profiler_filename();
        echo profiler_stop() === $promised ? basename($promised) : 'another path', "\n";
    }
    PHP)->ini(['profiler.start_with_request' => 'no', 'profiler.output_name' => $name])->withoutComparison()->run();
    $profiles = $run->profiles();
    Check::same("$name: the files are those that were returned", explode("\n", trim($run->outcome->stdout)), array_keys($profiles));
    Check::same(
        'each holds its own job alone',
        array_map(fn ($ns) => [1, $ns, $ns], range(10, 10000, 10)),
        array_map(fn ($p) => [$p->function('job')->calls, $p->selfNs('job'), $p->totalNs()], array_values($profiles)),
    );
}
?>
--EXPECT--
ok: cachegrind.out.%p: the files are those that were returned
ok: each holds its own job alone
ok: fixed: the files are those that were returned
ok: each holds its own job alone
