--TEST--
Estimated paths keep every self cost and count of calls, with recursion and in shortened profiles
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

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

// One caller takes the time and the other the memory.
$tool->scratch->write('unlike', "events: Time_(10ns) Memory_(bytes)\nfn={main}\ncfn=slow\ncalls=1 1\n1 90 0\n"
    . "cfn=big\ncalls=1 1\n1 10 500\nfn=slow\ncfn=f\ncalls=1 1\n1 90 0\nfn=big\ncfn=f\ncalls=1 1\n1 10 500\n"
    . "fn=f\n1 100 500\n");
$tool->show('convert unlike -f folded | sort', 'convert unlike -f folded -m memory', 'top unlike --focus big');

$tool->scratch->write('ring', "events: Time_(10ns)\nfn={main}\n1 5\nfn=a\n1 7\ncfn=b\ncalls=2 1\n1 11\n"
    . "fn=b\n1 11\ncfn=a\ncalls=1 1\n1 3\n");
Check::same('a ring that nothing calls', $tool->selfCosts('ring'), $tool->selfCosts('--focus "*" ring'));
?>
--EXPECT--
a: 1733 calls, 1733 times its cost
b: 3187 calls, 3187 times its cost
c: 943 calls, 943 times its cost
$ convert edges -o estimated.pprof
php-profiler: the input has no call paths, so those in the output are estimates
true.pprof: true paths
ok: top
ok: tree
edges: estimated
ok: top
ok: tree
estimated.pprof: estimated
ok: top
ok: tree
short.pprof: shortened
ok: top
ok: tree
$ convert unlike -f folded | sort
{main} 0
{main};big;f 10
{main};slow;f 90
{main};{Metric: Time_(10ns)} 0
php-profiler: the input has no call paths, so those in the output are estimates
$ convert unlike -f folded -m memory
{main};{Metric: Memory_(bytes)} 0
{main} 0
{main};big;f 500
php-profiler: the input has no call paths, so those in the output are estimates
$ top unlike --focus big
unlike: 100 ns time, 500 B memory
  File: unlike
  Paths: estimated from the costs per caller and callee

            self         inclusive        calls  function
   100 ns 100.0%     100 ns 100.0%            1  f
     0 ns   0.0%     100 ns 100.0%            1  {main}
     0 ns   0.0%     100 ns 100.0%            1  big

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
ok: a ring that nothing calls
