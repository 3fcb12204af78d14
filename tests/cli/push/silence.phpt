--TEST--
A single pass tries a silent server again, gives up and keeps the files
--FILE--
<?php

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$push->add('/a');
$push->add('/b');
$push->server->behave(['hold']);
$outcome = $push->start('--delete')->wait();
// The server has one worker, which only now gets to the second try.
$push->server->behave([[503, 'late']]);
while ($push->server->count() < 2) {
    usleep(1000);
}
$push->describe('silence', $outcome);
?>
--EXPECT--
== silence: status 1
php-profiler: cannot send to URL: no answer in time; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
499 shop{host=web1,mode=profile,route=GET /a}
503 shop{host=web1,mode=profile,route=GET /a}
left: 1 2
