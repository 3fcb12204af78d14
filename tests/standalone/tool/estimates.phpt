--TEST--
Estimated paths keep every self cost and count of calls, with recursion and in shortened profiles
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('tangle.php', <<<'PHP'
    <?php
    function a($n) { profiler_advance_clock(70); if ($n) { b($n - 1); c($n - 1); } }
    function b($n) { profiler_advance_clock(130); if ($n) { a($n - 1); b($n - 1); } }
    function c($n) { profiler_advance_clock(10); if ($n) { b($n - 1); } }
    a(13);
    c(7);
    PHP);
$tool->run('run --extension "$EXTENSION" -o true.pprof tangle.php');
$truth = $tool->selfCosts('true.pprof');
foreach (['a' => 70, 'b' => 130, 'c' => 10] as $name => $each) {
    echo "$name: {$truth[$name][0]} calls, ", $truth[$name][1] / $each, " times its cost\n";
}
$tool->run('convert true.pprof -o edges');
$tool->run('run --extension "$EXTENSION" -d profiler.path_memory=64K -o short.pprof tangle.php');
$tool->show('convert edges -o estimated.pprof');
foreach (['true.pprof', 'edges', 'estimated.pprof', 'short.pprof'] as $file) {
    $tree = $tool->json("tree --min 0 $file");
    $sums = [];
    foreach ($tree['tree'] as $row) {
        $sums[$row['name']][0] = ($sums[$row['name']][0] ?? 0) + $row['calls'];
        $sums[$row['name']][1] = ($sums[$row['name']][1] ?? 0) + $row['self_time_ns'];
    }
    ksort($sums);
    echo "$file: ", $tree['estimated'] ? strtok($tree['notes']['Paths'], ' ;') : 'true paths', "\n";
    Check::same('top', $truth, array_intersect_key($tool->selfCosts($file), $truth));
    Check::same('tree', $truth, array_intersect_key($sums, $truth));
}

$tool->scratch->write('ring', "events: Time_(10ns)\nfn={main}\n1 5\nfn=a\n1 7\ncfn=b\ncalls=2 1\n1 11\n"
    . "fn=b\n1 11\ncfn=a\ncalls=1 1\n1 3\n");
Check::same('a ring that nothing calls', $tool->selfCosts('ring'), $tool->selfCosts('--focus "*" ring'));
?>
--EXPECT--
