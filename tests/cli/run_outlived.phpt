--TEST--
run ends with its command, and still delivers the profiles of processes that outlive it
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
Skip::unlessProgram('bash');
Skip::unless(shell_exec(PHP_BINARY . ' -n -r "echo function_exists(\'pcntl_fork\');"') === '1', 'pcntl within PHP');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';
require __DIR__ . '/Stragglers.inc';

$tool = new Tool();
$tool->scratch->write('late.php', <<<'PHP'
    <?php
    function late($pipe) { touch('started'); file_get_contents($pipe); profiler_advance_clock(500); }
    late($pipe ?? 'first');
    PHP);
$tool->scratch->write('fork.php', <<<'PHP'
    <?php
    foreach (array_slice($argv, 1) as $pipe) {
        if (!pcntl_fork()) {
            fclose(STDOUT);
            require 'late.php';
            exit;
        }
    }
    exit(7);
    PHP);
$tool->scratch->write('closing.sh', <<<'SH'
    for fd in /proc/$$/fd/*; do
        [ "${fd##*/}" -le 2 ] || [ "${fd##*/}" = 255 ] || eval "exec ${fd##*/}>&-"
    done
    rm -f started
    php late.php > /dev/null &
    until [ -e started ]; do :; done
    SH);
$tool->start('mkfifo first second')->wait();

function try_run(Tool $tool, string $arguments, string ...$pipes): void
{
    $tool->scratch->folder('out');
    // cat ends only if nothing holds the output open.
    $process = $tool->start("{ php-profiler run --extension \"\$EXTENSION\" $arguments; echo \"status \$?\"; } | cat");
    echo "$arguments: {$process->wait()->stdout}";
    foreach ($pipes as $i => $pipe) {
        release($tool, $pipe);
        if ($pipe === 'first' && $i + 1 < count($pipes)) {
            // It arrives while the other process still runs.
            $tool->start('until ls out/pid*; do :; done')->wait();
        }
    }
    await_delivery($tool);
    $text = '  ' . implode("\n  ", preg_grep('/profiler: /', explode("\n", $tool->scratch->strip($process->stderr())))) . "\n";
    $files = [];
    foreach ([...glob("{$tool->scratch->path}/out/*"), ...glob("{$tool->scratch->path}/tmp/*")] as $path) {
        $name = preg_replace('/\d+/', 'N', $tool->scratch->strip($path));
        $files[] = "  $name: " . ($tool->selfCosts($path)['late'][1] ?? 0) . " ns late\n";
        unlink($path);
    }
    sort($files);
    echo $text, implode($files);
}

try_run($tool, '-o out/p fork.php first second', 'first', 'second');
try_run($tool, 'fork.php first', 'first');
try_run($tool, '-o out/p -- sh -c "(cat second; php late.php) > /dev/null &"', 'second', 'first');
try_run($tool, '-o out/p -- bash closing.sh', 'first');
?>
--EXPECT--
-o out/p fork.php first second: status 7
  php-profiler: the command has left processes running; as they end, any profiles will appear beside out/p
  out/p: 0 ns late
  out/pidN.p.N: 500 ns late
  out/pidN.p.N: 500 ns late
fork.php first: status 7
  php-profiler: the command has left processes running; as they end, any profiles will appear in tmp
  tmp/cachegrind.out.N: 0 ns late
  tmp/cachegrind.out.N: 500 ns late
-o out/p -- sh -c "(cat second; php late.php) > /dev/null &": status 0
  php-profiler: the command has left processes running; as they end, any profiles will appear beside out/p
  out/pidN.p.N: 500 ns late
-o out/p -- bash closing.sh: status 0
  php-profiler: the command has left processes running; as they end, any profiles will appear beside out/p
  out/pidN.p.N: 500 ns late
