--TEST--
run profiles PHP however it is started, with its children, in any mode and format
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\{Built, Check};

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('child.php', '<?php function child() { profiler_advance_clock(500); } child();');
$tool->scratch->write('parent.php', '<?php function mother() { system("php child.php"); } mother();');
$tool->scratch->write('busy.php', '<?php function child() { usleep(30000); } child();');

function try_run(Tool $tool, string $arguments): void
{
    $outcome = $tool->run("run --extension \"\$EXTENSION\" $arguments");
    echo "$arguments: {$outcome->ending()}$outcome->stdout", str_contains($outcome->stderr, 'Try next') ? '' : ', no hints';
    foreach (['out', 'tmp'] as $folder) {
        foreach ($tool->scratch->list($folder) as $name) {
            $names = array_column($tool->json("top $folder/$name")['functions'], 'name');
            echo "\n  $folder/", preg_replace('/\d+/', 'N', $name), ': ';
            echo implode(' ', array_intersect($names, ['mother', 'child']));
            unlink("{$tool->scratch->path}/$folder/$name");
        }
    }
    echo preg_match('/Warning|already loaded/', $outcome->stderr) ? $outcome->stderr : "\n";
}

$tool->scratch->folder('out');
try_run($tool, '-o out/p parent.php');
try_run($tool, '-o out/p -- sh -c "php child.php; exit 3"');
try_run($tool, '-- php -n child.php');
try_run($tool, '--format pprof php child.php');
try_run($tool, '--format folded child.php');
try_run($tool, '-o graph.dot child.php');
$tool->scratch->write('ini/profiler.ini', 'extension=' . Built::extension() . "\nprofiler.start_with_request=trigger\n");
echo "With the extension loaded:\n";
try_run($tool, '-o out/p child.php');

$sampled = $tool->start('unset PROFILER_FAKE_CLOCK; php-profiler run --mode sample -o sampled busy.php')->wait();
Check::matches('samples have margins', '/% ±[\d.]+ +child$/m', $sampled->stderr);
?>
--EXPECT--
-o out/p parent.php: status 0
  out/p: mother
  out/pidN.p.N: child
-o out/p -- sh -c "php child.php; exit 3": status 3
  out/p: child
-- php -n child.php: status 0
  tmp/cachegrind.out.N: child
--format pprof php child.php: status 0
  tmp/pprof.out.N.gz: child
--format folded child.php: status 0
  tmp/folded.out.N: child
-o graph.dot child.php: status 0, no hints
With the extension loaded:
-o out/p child.php: status 0
  out/p: child
ok: samples have margins
