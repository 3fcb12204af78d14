--TEST--
perf record -g shows nested PHP names, with C code beneath them
--SKIPIF--
<?php

use Support\{Built, Process, Scratch, Skip};

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
Skip::unless((bool) PHP_DEBUG, 'a debug build of PHP, for its frame pointers');
Skip::unlessProgram('perf');
$probe = ['perf', 'record', '--no-buildid', '--no-buildid-cache', '-e', 'cpu-clock', '-g', '-o', 'samples', '--', 'true'];
Skip::unless((new Process($probe, (new Scratch())->path))->wait()->status === 0, 'permission for perf to record');
?>
--FILE--
<?php

use Support\{PerfMap, Process, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function inner($text) { for ($i = 0; $i < 20; $i++) { md5($text); } }
function outer() { inner(str_repeat('x', 1000000)); }
outer();
echo getmypid();
PHP);
$script->ini(['profiler.mode' => 'native'])->withoutComparison()
    ->under('perf', 'record', '-q', '--no-buildid', '--no-buildid-cache', '-e', 'cpu-clock', '-g', '-o', 'samples', '--');
$pid = (int) $script->run()->outcome->stdout;
$samples = (new Process(['perf', 'script', '-i', 'samples', '-F', 'ip,sym', '--no-inline'], $script->scratch->path))->wait()->stdout;
PerfMap::take($pid, $script->scratch);

$stacks = [];
foreach (explode("\n\n", $script->scratch->strip($samples)) as $sample) {
    preg_match_all('/^\s*[0-9a-f]+ (PHP_MD5Update|php::.*|.* \[main\.php:\d+\])$/m', $sample, $frames);
    if (array_slice($frames[1], 0, 2) === ['PHP_MD5Update', 'php::md5']) {
        $stacks[implode(' > ', array_reverse($frames[1]))] = true;
    }
}
echo implode("\n", array_keys($stacks));
?>
--EXPECT--
{main} [main.php:1] > outer [main.php:3] > inner [main.php:2] > php::md5 > PHP_MD5Update
