--TEST--
A long row of refused files does not keep push from sending the good ones of a later batch
--FILE--
<?php

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
array_map(fn () => $push->add('/', 'poison', -60), range(1, 13));
array_map(fn (string $function) => $push->add('/', $function), ['work', 'poison', 'work']);
$push->start('--delete')->wait();
echo implode(' ', preg_filter('/^cachegrind\.out\.(?=1[3-6])/', '', $push->files())), "\n";
?>
--EXPECT--
13 15
