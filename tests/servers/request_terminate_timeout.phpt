--TEST--
A request that FPM's request_terminate_timeout kills leaves its profile
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site([
    'index.php' => '',
    'blocked.php' => '<?php function stuck() { sleep(60); } stuck();',
    'busy.php' => '<?php function step() { usleep(100); } function stuck() { while (true) step(); } stuck();',
]);
$pool = 'request_terminate_timeout = 1';
$server = new NginxFpm($site, ['blocked' => $pool, 'busy' => $pool]);

// A worker that has served a request before must be as ready as a new one.
unlink($server->get('/', ['Host' => 'busy'])->profilePath);
$requests = [$server->send('/blocked.php', ['Host' => 'blocked']), $server->send('/busy.php', ['Host' => 'busy'])];
Check::same('both requests are cut off', [502, 502], array_map(fn ($request) => $request->response()->status, $requests));
$server->waitUntil(fn () => substr_count($server->log(), ' exited ') === 2, 'reaping the workers');
Check::same('the workers die of the signal', 2, substr_count($server->log(), 'exited on signal 15'));

$endings = [];
foreach (array_map($site->profile(...), $site->files()) as $profile) {
    $endings[$profile->header['cmd']] = [$profile->descriptions['Ended'], $profile->function('stuck')->calls];
}
ksort($endings);
Check::same(
    'each leaves a profile',
    ['www/blocked.php' => ['signal SIGTERM', 1], 'www/busy.php' => ['signal SIGTERM', 1]],
    $endings,
);
?>
--EXPECT--
ok: both requests are cut off
ok: the workers die of the signal
ok: each leaves a profile
