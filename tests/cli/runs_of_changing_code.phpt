--TEST--
merge and diff know a function in another release, on other lines and under a generated name
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$program = <<<'PHP'
<?php
%s
$first = fn () => profiler_advance_clock(1000);
$second = fn () => profiler_advance_clock(2000);
function work() { profiler_advance_clock(4000); }
$first(); $second(); work();
foreach (%s as $name) {
    $parts = explode('\\', $name);
    $class = array_pop($parts);
    eval('namespace ' . implode('\\', $parts) . " { class $class { function run() { profiler_advance_clock(100); } } }");
    (new $name())->run();
}
PHP;
$generated = [
    1 => ['Mock_Cart_0a1b2c3d', 'Mockery_3_Cart', 'Double\Cart\P1', 'ContainerAb3_xYz\getCart', 'CartGhost12ab34c', 'ContainerBuilder'],
    2 => ['Mock_Cart_99887766', 'Mockery_12_Cart', 'Double\Cart\P27', 'ContainerQq9Zz01\getCart', 'CartGhostFfee001', 'ContainerFactory'],
];
foreach ($generated as $n => $names) {
    $tool->scratch->write("releases/$n/app.php", sprintf($program, str_repeat("\n", $n), var_export($names, true)));
    $tool->record("releases/$n/app.php", "$n.pprof");
}
$changed = array_filter(array_column($tool->json('diff 1.pprof 2.pprof')['functions'], 'status', 'name'), fn ($s) => $s !== 'kept');
ksort($changed);
echo json_encode($changed), "\n";
$tool->run('merge 1.pprof 2.pprof -o sum');
foreach ($tool->json('top sum')['functions'] as ['name' => $name, 'calls' => $calls, 'inclusive_time_ns' => $ns]) {
    echo $ns && !str_starts_with($name, 'php::') ? $tool->scratch->strip("$name $calls $ns\n") : '';
}

$samples = "version: 1\ncreator: xdebug 3 compatible (profiler)\ndesc: Samples: 1\ndesc: Calls: not counted\n"
    . "desc: Interval: 1.000000 ms of %s time\nevents: Time_(10ns)\nfl=a.php\nfn=work\n%d 100000\n\n"
    . "fl=a.php\nfn={main}\n1 0\ncfn=work\ncalls=1 0 0\n9 100000\n\nsummary: 100000\n";
foreach (['cpu3' => ['CPU', 3], 'cpu5' => ['CPU', 5], 'wall' => ['wall', 3]] as $name => $values) {
    $tool->scratch->write($name, sprintf($samples, ...$values));
}
$tool->run('merge cpu3 cpu5 -o cpu');
Check::same('samples on two lines', ['work' => [null, 2000000], '{main}' => [null, 0]], $tool->selfCosts('cpu'));
echo $tool->run('diff cpu wall')->stderr;
$tool->show('merge wall cpu -o both', "check wall --baseline cpu --rule 'time(work) <= baseline'");
?>
--EXPECT--
{"ContainerBuilder->run":"removed","ContainerFactory->run":"new"}
work 2 8000
{closure:releases/1/app.php:5-5} 2 4000
{closure:releases/1/app.php:4-4} 2 2000
Mock_Cart_0a1b2c3d->run 2 200
Mockery_3_Cart->run 2 200
Double\Cart\P1->run 2 200
ContainerAb3_xYz\getCart->run 2 200
CartGhost12ab34c->run 2 200
ContainerFactory->run 1 100
ContainerBuilder->run 1 100
{main} 2 15200
ok: samples on two lines
php-profiler: warning: cpu measures CPU time and wall measures wall time, which includes waiting; record both with one profiler.sample_clock
$ merge wall cpu -o both
php-profiler: cpu measures CPU time and wall measures wall time, which includes waiting; record both with one profiler.sample_clock
[status 2]
$ check wall --baseline cpu --rule 'time(work) <= baseline'
cannot be judged: time(work) <= baseline: some of the profiles measure CPU time, and others wall time
[status 2]
