--TEST--
push deletes a file without facts only with its own recording, though one worker wrote them all in a second
--FILE--
<?php

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$folder = "{$push->tool->scratch->path}/runs";
$now = time();
foreach (['a' => 'work', 'b' => 'poison', 'c' => 'work'] as $tag => $function) {
    $push->add("/$tag", $function);
    rename(glob("$folder/cachegrind.out.[0-9]")[0], "$folder/cachegrind.out.$tag.77");
    copy("$folder/cachegrind.out.$tag.77", "$folder/kcachegrind.out.$tag.77");
    $push->tool->scratch->write("runs/folded.out.$tag.77", "{main};$function 100000\n");
}
// This request had no other format.
$push->tool->scratch->write('runs/folded.out.d.77', "{main};alone 100000\n");
array_map(fn (string $path) => touch($path, $now), glob("$folder/*"));

$push->start('--delete')->wait();
echo implode("\n", $push->files()), "\n";
?>
--EXPECT--
cachegrind.out.b.77
folded.out.b.77
folded.out.d.77
kcachegrind.out.b.77
