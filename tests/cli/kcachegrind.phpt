--TEST--
The kcachegrind format comes from the extension, run and convert, and reads back with the same figures
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$source = <<<'PHP'
    <?php
    function pass($next) { return $next(); }
    function inner() { return pass('leaf'); }
    function leaf() { usleep(30000); return str_repeat('x', 4000000); }
    $kept = pass('inner');
    PHP;
$tool->scratch->write('a.php', $source);

function functions(Tool $tool, string $file): array
{
    $functions = array_column($tool->json("top -n 0 $file")['functions'], null, 'name');
    ksort($functions);
    return $functions;
}

foreach (['profile', 'sample', 'memory'] as $mode) {
    $script = (new Script($source))->ini(['profiler.mode' => $mode, 'profiler.format' => 'kcachegrind,cachegrind']);
    $script->run();
    [$default, $path] = glob("{$script->scratch->path}/out/*");
    Check::same("$mode has a copy", 1, substr_count(file_get_contents($path), ") pass'2\n"));
    Check::same("$mode reads back", functions($tool, $default), functions($tool, $path));
}

$tool->run('run --extension "$EXTENSION" -f kcachegrind -o run.out a.php');
Check::same('run has a copy', 1, substr_count(file_get_contents("{$tool->scratch->path}/run.out"), ") pass'2\n"));
$tool->show('convert shop.cachegrind -f kcachegrind -o converted');
Check::same('costs', $tool->selfCosts('shop.cachegrind'), $tool->selfCosts('converted'));
?>
--EXPECT--
ok: profile has a copy
ok: profile reads back
ok: sample has a copy
ok: sample reads back
ok: memory has a copy
ok: memory reads back
ok: run has a copy
$ convert shop.cachegrind -f kcachegrind -o converted
php-profiler: the input has no call paths, so those in the output are estimates
ok: costs
