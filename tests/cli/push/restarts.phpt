--TEST--
A push that is killed loses nothing and repeats only the batch in flight, and a watching one sends what comes
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
foreach (['--delete', ''] as $options) {
    array_map($push->add(...), ['/a', '/b', '/c']);
    $push->server->behave([null, 'hold']);
    $count = $push->server->count();
    $process = $push->start($options);
    $process->waitUntil(fn () => $push->server->count() === $count + 2, 'the second request');
    echo $push->start($options)->wait()->stderr;
    $process->signal(9);
    $push->describe('killed', $process->wait());
    $push->server->behave();
    $push->show('restarted', $options);
    $push->clear();
}

$push->add('/before');
$push->server->behave([[500, 'oops']]);
$process = $push->start('--watch --delete --interval 1s');
$process->waitUntil(fn () => !glob("{$push->tool->scratch->path}/runs/*"), 'the first round');
$push->add('/after');
$process->waitUntil(fn () => !glob("{$push->tool->scratch->path}/runs/*"), 'the next round');
$process->signal(15);
$push->describe('watching', $process->wait());

$push->add();
$push->server->behave(['hold']);
$count = $push->server->count();
$process = $push->start('--watch --delete');
$process->waitUntil(fn () => $push->server->count() > $count, 'the request');
$process->signal(15);
$push->describe('stopped while the server is silent', $process->wait());
Check::same('no temporary file is left', [], $push->tool->scratch->list('tmp'));
?>
--EXPECT--
php-profiler: another push is sending runs to that server
== killed: signal 9
200 shop{host=web1,mode=profile,route=GET /a} 1 ms
499 shop{host=web1,mode=profile,route=GET /b}
left: ledger 2 3
== restarted: status 0
php-profiler: recordings sent: 2; requests: 2; files deleted: 2
200 shop{host=web1,mode=profile,route=GET /b} 1 ms
200 shop{host=web1,mode=profile,route=GET /c} 1 ms
left: nothing
php-profiler: another push is sending runs to that server
== killed: signal 9
200 shop{host=web1,mode=profile,route=GET /a} 1 ms
499 shop{host=web1,mode=profile,route=GET /b}
left: ledger 4 5 6
== restarted: status 0
php-profiler: recordings sent: 2; requests: 2; files deleted: 0
200 shop{host=web1,mode=profile,route=GET /b} 1 ms
200 shop{host=web1,mode=profile,route=GET /c} 1 ms
left: ledger 4 5 6
== watching: status 0
php-profiler: watching runs; Ctrl-C stops
php-profiler: cannot send to URL, and will try again: status 500: oops
php-profiler: recordings sent: 2; requests: 2; files deleted: 2
500 shop{host=web1,mode=profile,route=GET /before}
200 shop{host=web1,mode=profile,route=GET /before} 1 ms
200 shop{host=web1,mode=profile,route=GET /after} 1 ms
left: nothing
== stopped while the server is silent: status 0
php-profiler: watching runs; Ctrl-C stops
php-profiler: cannot send to URL: stopped before the answer came; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
499 shop{host=web1,mode=profile,route=GET /}
left: 9
ok: no temporary file is left
