--TEST--
Requests of one process all keep their profiles, under names that KCachegrind keeps apart
--FILE--
<?php

use Support\{Check, Script, Server};

require __DIR__ . '/../../support/autoload.inc';

$server = new Server(Script::withFakeClock('<?php profiler_advance_clock((int) $_GET["ns"]);'));
foreach ([10, 20, 30, 40] as $ns) {
    $server->get("/?ns=$ns");
}
$run = $server->stop();
$files = $run->files();
$times = array_map(fn ($name) => $run->profile(name: $name)->totalNs(), $files);
sort($times);
echo implode(' ', $times), "\n";
foreach ($files as $name) {
    // KCachegrind loads every file whose name starts with the one that it is given.
    Check::same('no other name starts with it', [$name], array_values(preg_grep('/^' . preg_quote($name) . '/', $files)));
}
?>
--EXPECT--
10 20 30 40
ok: no other name starts with it
ok: no other name starts with it
ok: no other name starts with it
ok: no other name starts with it
