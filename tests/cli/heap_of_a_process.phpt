--TEST--
heap --pid takes a snapshot of a running process, which runs on
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Built, Check, Live, Process};

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$script = $tool->scratch->write('worker.php', <<<'PHP'
    <?php
    function work(): void
    {
        echo getmypid(), " ready\n";
        for ($done = []; $count = (int) fgets(STDIN);) {
            array_push($done, ...array_map(fn () => random_bytes(1000), range(1, $count)));
            echo count($done), " done\n";
            for ($read = [STDIN]; !stream_select($read, $none, $none, 0, 1000); $read = [STDIN]);
        }
    }
    work();
    PHP);
$worker = new Process([PHP_BINARY, '-n', '-dextension=' . Built::extension(), '-dprofiler.control=1', $script]);
$worker->waitForOutput('ready');
$worker->waitUntilBlocked();
$pid = (int) $worker->stdout();
$descriptors = count(glob("/proc/$pid/fd/*"));
echo str_replace("$pid", 'N', $tool->run("heap --pid $pid --seconds 0.05")->stderr);

// Once it has been asked, the worker holds the tool's socket and file.
$impatient = Live::start('heap', '--pid', $pid, '--seconds', 600);
$impatient->waitUntil(fn () => count(glob("/proc/$pid/fd/*")) === $descriptors + 2, 'asking');
$impatient->signal(9);
$impatient->waitForEnd();
Check::same('a tool that is killed leaves the way free', ['php::fgets', 'work', '{main}'], Live::frames($pid));

$worker->send("100\n");
$worker->waitForOutput('100 done');
$first = $tool->json("heap --pid $pid");
echo "{$first['holders'][0]['path']}: {$first['holders'][0]['items']}\n";

$worker->send("30\n");
$worker->waitForOutput('130 done');
$growth = $tool->json("heap --pid $pid {$first['snapshot']}");
echo "{$growth['holders'][0]['path']}: {$growth['holders'][0]['items']} more\n";
Check::same('both files are kept', 2, count($tool->scratch->list('tmp')));
Check::same('the worker ends as it would', 'status 0', $worker->wait()->ending());
?>
--EXPECT--
php-profiler: process N ran no PHP code in that time: it is blocked or idle; give it work, or raise --seconds
ok: a tool that is killed leaves the way free
work()::$done[*]: 100
work()::$done[*]: 30 more
ok: both files are kept
ok: the worker ends as it would
