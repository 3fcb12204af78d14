--TEST--
push merges by interval and labels, bounds the labels, and sends each recording once
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$push->add('/orders/1');
$push->add('/orders/22', seconds: 3);
$push->add('/orders/3', seconds: 20);
$push->add('/wp-login.php', notes: ['Status' => '404']);
$push->add(notes: ['Machine' => 'a,b}c{d=é&from=1']);
$push->show('without --delete');
$push->add('/new');
$push->show('again');
$push->show('with --delete', '--delete');

array_map($push->add(...), ['/rare', '/odd', '/busy', '/busy', '/busy']);
$push->show('few values', '--delete --max-values 1');
array_map($push->add(...), ['/a', '/b']);
$push->show('fixed labels', "--delete --label route= --label host=pool --label 'service_name=x' --label 'data centre=eu'");

$push->add();
$push->show('the ledger elsewhere', '--state tmp');
$push->show('which is remembered', '--state tmp');
$push->show('but not for another name', '--delete --state tmp --name other');
Check::same('only the ledgers stay in the temporary folder', [], preg_grep('/^\.php-profiler-pushed/', $push->tool->scratch->list('tmp'), PREG_GREP_INVERT));

$push->tool->show('push runs', 'push --name shop');
foreach (['--to 127.0.0.1', '--to http://me:secret@127.0.0.1', "--name 'my shop'", '--label x', '--interval 5', '--interval 0s', '--max-values 0', '--state absent'] as $options) {
    $outcome = $push->start($options)->wait();
    echo "{$outcome->ending()}: $outcome->stderr";
}
echo $push->tool->run("push absent --to {$push->server->url} --name shop")->stderr;
echo $push->server->take() ? 'something was sent' : '';
?>
--EXPECT--
== without --delete: status 0
php-profiler: recordings sent: 5; requests: 4; files deleted: 0
200 shop{host=web1,mode=profile,route=GET /orders/?} 2 ms
200 shop{host=web1,mode=profile,route=not found} 1 ms
200 shop{host=a%2Cb%7Dc%7Bd=é&from=1,mode=profile,route=GET /} 1 ms
200 shop{host=web1,mode=profile,route=GET /orders/?} 1 ms
left: ledger 1 2 3 4 5
== again: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 0
200 shop{host=web1,mode=profile,route=GET /new} 1 ms
left: ledger 1 2 3 4 5 6
== with --delete: status 0
php-profiler: recordings sent: 0; requests: 0; files deleted: 6
left: nothing
== few values: status 0
php-profiler: recordings sent: 5; requests: 2; files deleted: 5
200 shop{host=web1,mode=profile,route=GET /busy} 3 ms
200 shop{host=web1,mode=profile,route=other} 2 ms
left: nothing
== fixed labels: status 0
php-profiler: recordings sent: 2; requests: 1; files deleted: 2
200 shop{data_centre=eu,host=pool,label_service_name=x,mode=profile} 2 ms
left: nothing
== the ledger elsewhere: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 0
200 shop{host=web1,mode=profile,route=GET /} 1 ms
left: 14
== which is remembered: status 0
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
left: 14
== but not for another name: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
200 other{host=web1,mode=profile,route=GET /} 1 ms
left: nothing
ok: only the ledgers stay in the temporary folder
$ push runs
php-profiler: push needs --to URL and --name APP
[status 2]
$ push --name shop
php-profiler: push takes one folder
[status 2]
status 2: php-profiler: --to takes the server's URL with no query, such as http://localhost:4040
status 2: php-profiler: --to must not hold credentials; set PYROSCOPE_BASIC_AUTH_USER and PYROSCOPE_BASIC_AUTH_PASSWORD
status 2: php-profiler: --name takes ASCII letters, digits and _ - . /, not 'my shop'
status 2: php-profiler: --label takes NAME=VALUE, not 'x'
status 2: php-profiler: --interval takes a time with its unit, such as 250ms, 30s, 10m, 2h or 1d, not '5'
status 2: php-profiler: --interval must be at least 1s
status 2: php-profiler: --max-values takes a number from 1 to 100000
status 2: php-profiler: cannot note in absent what has been sent: No such file or directory; give another folder with --state
php-profiler: cannot list absent: No such file or directory
