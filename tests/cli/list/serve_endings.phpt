--TEST--
serve says why it cannot start, and leaves no process or file however it is stopped
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{PendingRequest, WebRequest};

require __DIR__ . '/Served.inc';

function leftovers(Tool $tool): string
{
    $isOurs = fn (string $file) => str_contains((string) @file_get_contents($file), "TMPDIR={$tool->scratch->path}/tmp");
    $processes = array_filter(glob('/proc/[0-9]*/environ'), $isOurs);
    return count($processes) . ' processes and ' . count($tool->scratch->list('tmp')) . " files\n";
}

$tool = new Tool();
$id = (new Requests($tool))->add('GET /', 200, 1);
foreach (['SIGINT', 'SIGTERM', 'SIGHUP'] as $signal) {
    $served = new Served($tool, 'serve runs');
    $served->stop(constant($signal));
    echo "$signal: {$served->process->wait()->ending()}, ", leftovers($tool);
}

$served = new Served($tool, 'serve runs');
$served->stop(SIGKILL);
$watch = $tool->start('TMPDIR= exec sleep 40');
$watch->waitUntil(fn () => leftovers($tool) === "0 processes and 0 files\n", 'the end of the server');
echo "SIGKILL: the server follows\n";

// The report waits for Graphviz, which never ends.
$dot = $tool->scratch->write('slow/dot', "#!/bin/sh\ntouch {$tool->scratch->path}/drawing\nexec sleep 40\n");
chmod($dot, 0755);
putenv('PATH=' . dirname($dot) . ':' . getenv('PATH'));
$busy = new Tool();
(new Requests($busy))->add('GET /', 200, 1);
$served = new Served($busy, 'serve runs');
$pending = new PendingRequest("127.0.0.1:$served->port", new WebRequest("/report?token=$served->token&open=$id", ['Host' => 'localhost']));
$served->process->waitUntil(fn () => file_exists("{$tool->scratch->path}/drawing"), 'drawing');
echo 'while a report is made, the list has ', $served->json('/list')['matches'], " row\n";

$refusal = $tool->run("serve runs --port $served->port")->stderr;
// musl says it in fewer words.
echo strtr($refusal, [$served->port => 'PORT', 'Address in use' => 'Address already in use']), leftovers($tool);
$served->stop();
echo 'stopped within that report: ', leftovers($busy);

$served = new Served($tool, "serve runs --port $served->port");
$served->stop();
$tool->show('serve none', 'serve runs/cachegrind.out.1', 'serve runs --port 70000', 'serve runs --source-root none', 'serve a b');
echo $tool->start('tool=$(command -v php-profiler); PATH=/none exec $tool serve runs')->wait()->stderr, leftovers($tool);
?>
--EXPECT--
SIGINT: status 0, 0 processes and 0 files
SIGTERM: status 0, 0 processes and 0 files
SIGHUP: status 0, 0 processes and 0 files
SIGKILL: the server follows
while a report is made, the list has 1 row
php-profiler: cannot serve on port PORT: Address already in use; choose another with --port, or leave that out
0 processes and 0 files
stopped within that report: 0 processes and 0 files
$ serve none
php-profiler: cannot use none as the folder of profiles: No such file or directory
[status 2]
$ serve runs/cachegrind.out.1
php-profiler: cannot use runs/cachegrind.out.1 as the folder of profiles: Not a directory
[status 2]
$ serve runs --port 70000
php-profiler: --port takes a number up to 65535, not '70000'
[status 2]
$ serve runs --source-root none
php-profiler: cannot use none as a root of the source: No such file or directory
[status 2]
$ serve a b
php-profiler: give one folder, not 2 names
[status 2]
php-profiler: cannot run php, whose built-in server this needs: No such file or directory
0 processes and 0 files
