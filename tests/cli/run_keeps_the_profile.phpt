--TEST--
run keeps the profile, and says where, when a file cannot be written
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function work() { profiler_advance_clock(500); }
    work();
    echo "output\n";
    eval($argv[1] ?? '');
    PHP);
symlink('/dev/full', "{$tool->scratch->path}/full");

function try_run(Tool $tool, string $arguments, string $before = ''): void
{
    $tool->scratch->folder('out');
    $outcome = $tool->start("{$before}exec php-profiler run --extension \"\$EXTENSION\" $arguments")->wait();
    $text = "$before$arguments: {$outcome->ending()}, $outcome->stdout";
    foreach (preg_grep('/^php-profiler: /', explode("\n", $tool->scratch->strip($outcome->stderr))) as $line) {
        $text .= "  $line\n";
        if (preg_match('/kept in ([^,;]+)/', $line, $kept)) {
            $text .= "    work: {$tool->selfCosts($kept[1])['work'][1]} ns\n";
        }
    }
    $text .= '  left: ' . implode(' ', [...$tool->scratch->list('tmp'), ...glob("{$tool->scratch->path}/out/*")]) . "\n";
    $varying = ['/profiler\.\w{6}/' => 'profiler.RANDOM', '/(out\.|pid|raw\.)[\d.]*\d/' => '$1N'];
    echo preg_replace(array_keys($varying), $varying, $tool->scratch->strip($text));
    $tool->start('rm -rf tmp/* out')->wait();
}

try_run($tool, '-o full main.php');
try_run($tool, '-o full -f pprof main.php "exit(7);"');
try_run($tool, '-o out/p main.php "rmdir(\'out\'); system(\'php main.php\');"');
try_run($tool, '--html -o full main.php');
// The limit leaves room for the gzipped profile, but not for the text.
$tool->scratch->write('long.php', '<?php function ' . str_repeat('f', 40000) . '() {} ' . str_repeat('f', 40000) . '();');
// Only gzipped does the recording fit.
$tool->scratch->write('ini/gzip.ini', 'profiler.use_compression=1');
try_run($tool, '-o out/p main.php "require \'long.php\';"', 'ulimit -f 32; ');
unlink("{$tool->scratch->path}/ini/gzip.ini");

echo "A file that is no profile does not cost the others:\n";
$outcome = $tool->run('run --extension "$EXTENSION" -o good main.php '
    . escapeshellarg('file_put_contents(ini_get("profiler.output_dir") . "/raw.0", "\0\1");'));
echo "  {$outcome->ending()}, work: {$tool->selfCosts('good')['work'][1]} ns, ";
echo preg_match('~/taken/raw\.0: .*; it is kept$~m', $outcome->stderr) ? "reported\n" : $outcome->stderr;

echo "The check before the run spoils neither a named pipe nor a link:\n";
$run = 'php-profiler run --extension "$EXTENSION"';
$tool->start("mkfifo pipe; cat pipe > piped & $run -o pipe main.php; wait")->wait();
$tool->start("ln -s target link; $run -o link main.php")->wait();
echo "  {$tool->selfCosts('piped')['work'][1]} ns, {$tool->selfCosts('target')['work'][1]} ns\n";

echo "Nor does it matter if nobody reads the messages:\n";
$tool->start("mkfifo unread; exec 3<>unread 4>unread 3<&-; $run -o quiet main.php \"system('php main.php');\" 2>&4")->wait();
echo "  {$tool->selfCosts('quiet')['work'][1]} ns, ", count(glob("{$tool->scratch->path}/pid*.quiet.*")), " more\n";
?>
--EXPECT--
-o full main.php: status 2, output
  php-profiler: cannot write full: No space left on device
  php-profiler: the profile is kept in tmp/cachegrind.out.N
    work: 500 ns
  left: cachegrind.out.N
-o full -f pprof main.php "exit(7);": status 7, output
  php-profiler: cannot write full: No space left on device
  php-profiler: the profile is kept in tmp/pprof.out.N.gz
    work: 500 ns
  left: pprof.out.N.gz
-o out/p main.php "rmdir('out'); system('php main.php');": status 2, output
output
  php-profiler: cannot write out/p: No such file or directory
  php-profiler: the profile is kept in tmp/cachegrind.out.N
    work: 500 ns
  php-profiler: cannot write out/pidN.p.0002: No such file or directory
  php-profiler: the profile is kept in tmp/cachegrind.out.N
    work: 500 ns
  left: cachegrind.out.N cachegrind.out.N
--html -o full main.php: status 2, output
  php-profiler: cannot write full: No space left on device
  php-profiler: the profile is kept in tmp/cachegrind.out.N; php-profiler html makes the report from it
    work: 500 ns
  left: cachegrind.out.N
ulimit -f 32; -o out/p main.php "require 'long.php';": status 2, output
  php-profiler: cannot write out/p: File too large
  php-profiler: cannot write to tmp: File too large
  php-profiler: the profile is kept in tmp/php-profiler.RANDOM/taken/raw.N.gz, as phpprof
    work: 500 ns
  left: php-profiler.RANDOM
A file that is no profile does not cost the others:
  status 2, work: 500 ns, reported
The check before the run spoils neither a named pipe nor a link:
  500 ns, 500 ns
Nor does it matter if nobody reads the messages:
  500 ns, 1 more
