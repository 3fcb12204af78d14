--TEST--
snapshot_signal writes a snapshot of the request that an FPM worker is serving
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site(['index.php' => <<<'PHP'
<?php
function held($signs) { touch("$signs-held"); while (!file_exists("$signs-go")) usleep(500); }
function afterwards() { echo getmypid(); }
held(sys_get_temp_dir() . "/$_GET[round]");
afterwards();
PHP]);
$server = new NginxFpm($site, ['www' => 'php_admin_value[profiler.snapshot_signal] = USR2']);
[$worker] = $server->workers();
$signs = $site->writable('tmp');
$wholeFiles = fn () => preg_grep('~/cachegrind\.out\.[^/]*\d$~', $site->files());

// PHP resets signal handlers between requests, so the second is another case than the first.
foreach ([1, 2] as $round) {
    $request = $server->send("/?round=$round");
    $server->waitUntil(fn () => file_exists("$signs/$round-held"), 'holding the request');
    posix_kill($worker, SIGUSR2);
    $server->waitUntil($wholeFiles, 'writing the snapshot');
    $snapshot = $site->profile(current($wholeFiles()));
    touch("$signs/$round-go");
    $response = $request->response();

    $has = fn ($profile) => [isset($profile->functions['held']), isset($profile->functions['afterwards'])];
    Check::same('the snapshot has the request so far', [true, false], $has($snapshot));
    Check::same('the worker finishes the request', "$worker", $response->body);
    Check::same('the promised file has all of it', [true, true], $has($site->profile($response->profilePath)));
    Check::same('there are two files', 2, count($site->files()));
    array_map(unlink(...), $site->files());
}

posix_kill($worker, SIGUSR2);
Check::same('a signal between requests does no harm', "$worker", $server->get('/?round=2')->body);
Check::same('nothing is logged', '', $site->errors());
?>
--EXPECT--
ok: the snapshot has the request so far
ok: the worker finishes the request
ok: the promised file has all of it
ok: there are two files
ok: the snapshot has the request so far
ok: the worker finishes the request
ok: the promised file has all of it
ok: there are two files
ok: a signal between requests does no harm
ok: nothing is logged
