--TEST--
run ends as its command did, explains its own failures, and leaves no scratch folder
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$run = 'run --extension "$EXTENSION"';
$tool->scratch->write('wait.php', '<?php echo "ready\n"; while (true) { usleep(1000); }');
$tool->scratch->write('fatal.php', '<?php nothing();');
$process = $tool->start("exec php-profiler $run -o ended wait.php");
$process->waitForOutput('ready');
$process->signal(15);
echo 'SIGTERM for the tool: ', $process->wait()->ending(), ', ', $tool->json('top ended')['notes']['Ended'], "\n";
$process = $tool->start("exec php-profiler $run -o ended wait.php");
$process->waitForOutput('ready');
$process->signal(10);
echo 'SIGUSR1 for the tool: ', $process->wait()->ending(), "\n";
$ignoring = "exec env --ignore-signal=CHLD php-profiler $run -o fatal fatal.php";
echo 'with SIGCHLD ignored: ', $tool->start($ignoring)->wait()->ending(), "\n";
echo 'a fatal error: ', $tool->run("$run -o fatal fatal.php")->ending(), ', ', $tool->run('top fatal')->ending(), "\n";
$tool->show(
    "$run -- sh -c 'kill -9 \$\$'",
    "$run -- true",
    "$run --regions -- php -r ';'",
    "$run -- ./missing",
    "$run missing.php",
    "$run -o missing/out fatal.php",
    "$run -o - fatal.php",
    "$run --mode off fatal.php",
    "$run --mode smaple fatal.php",
    "$run --format flame fatal.php",
    'run --extension none.so fatal.php',
);
echo 'left: ', count($tool->scratch->list('tmp')), "\n";
?>
--EXPECT--
SIGTERM for the tool: signal 15, signal SIGTERM
SIGUSR1 for the tool: signal 10
with SIGCHLD ignored: status 255
a fatal error: status 255, status 0
$ run --extension "$EXTENSION" -- sh -c 'kill -9 $$'
php-profiler: there is no profile: the command ran no PHP that reads ini files, recorded nothing, or was killed
[signal 9]
$ run --extension "$EXTENSION" -- true
php-profiler: there is no profile: the command ran no PHP that reads ini files, recorded nothing, or was killed
$ run --extension "$EXTENSION" --regions -- php -r ';'
php-profiler: there is no profile: the command ran no PHP that reads ini files, never called callgrind_toggle(), or was killed
$ run --extension "$EXTENSION" -- ./missing
php-profiler: cannot run ./missing: No such file or directory
[status 2]
$ run --extension "$EXTENSION" missing.php
php-profiler: there is no script missing.php; to run a command, put -- before it
[status 2]
$ run --extension "$EXTENSION" -o missing/out fatal.php
php-profiler: cannot write missing/out: No such file or directory
[status 2]
$ run --extension "$EXTENSION" -o - fatal.php
php-profiler: stdout is the program's; give -o a file
[status 2]
$ run --extension "$EXTENSION" --mode off fatal.php
php-profiler: --mode takes profile, sample or memory, not 'off'; for native mode use --valgrind
[status 2]
$ run --extension "$EXTENSION" --mode smaple fatal.php
php-profiler: --mode takes profile, sample or memory, not 'smaple'; for native mode use --valgrind
[status 2]
$ run --extension "$EXTENSION" --format flame fatal.php
php-profiler: there is no format 'flame'; use cachegrind, kcachegrind, webgrind, phpprof, pprof, folded, speedscope, trace, xhprof or dot
[status 2]
$ run --extension none.so fatal.php
php-profiler: php cannot load none.so; build the profiler for that PHP, and install it or name it with --extension
[status 2]
left: 0
