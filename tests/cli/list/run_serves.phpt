--TEST--
run --serve shows each recording as it comes, and keeps the program's output, status and profiles
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

require __DIR__ . '/Served.inc';

$tool = new Tool();
$tool->scratch->write('job.php', <<<'PHP'
<?php
echo 'workers: ', var_export(getenv('PHP_CLI_SERVER_WORKERS'), true), "\n";
profiler_stop();
profiler_start();
fgets(STDIN);
exit(7);
PHP);
$endings = fn (Served $served) => array_column($served->json('/list')['profiles'], 'ended');
$files = fn () => implode(' ', preg_replace('/\..*/', '', $tool->scratch->list('tmp')));

$served = new Served($tool, 'run --serve --extension "$EXTENSION" job.php');
$served->process->waitUntil(fn () => $endings($served), 'the first recording');
echo 'while it runs: ', json_encode($endings($served)), "\n";
$served->process->send("\n");
$served->process->waitUntil(fn () => str_contains($served->process->stderr(), 'the command has ended'), 'saying so');
echo 'after its end: ', json_encode($endings($served)), "\n";
$served->stop(SIGINT);
$outcome = $served->process->wait();
echo $outcome->stdout, $outcome->ending(), ', leaving ', $files(), "\n";

array_map(unlink(...), glob("{$tool->scratch->path}/tmp/*"));
$served = new Served($tool, 'run --serve --extension "$EXTENSION" job.php');
$served->process->waitUntil(fn () => $endings($served), 'the first recording');
$served->stop();
echo 'one signal ends both: ', $served->process->wait()->ending(), ', and the port is ';
echo @stream_socket_client("tcp://127.0.0.1:$served->port") ? 'open' : 'closed', "\n";
$tool->show('run --port 8000 job.php', 'run --serve --valgrind job.php');
?>
--EXPECT--
while it runs: ["profiler_stop()"]
after its end: ["exit with status 7","profiler_stop()"]
workers: false
status 7, leaving phpprof phpprof
one signal ends both: signal 15, and the port is closed
$ run --port 8000 job.php
php-profiler: --port goes with --serve
[status 2]
$ run --serve --valgrind job.php
php-profiler: --serve does not work with --valgrind; serve its folder afterwards
[status 2]
