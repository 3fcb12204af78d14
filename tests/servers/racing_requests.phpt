--TEST--
Requests that race for one fixed name each get a path of their own, and are told the right one
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Apache, BuiltInServer, NginxFpm, Site, WebServer};

require __DIR__ . '/../support/autoload.inc';

const RACERS = 4;
const ROUNDS = 10;

function site(): Site
{
    $script = <<<'PHP'
    <?php
    touch(sys_get_temp_dir() . "/$_GET[round]-$_GET[racer]");
    while (!file_exists(sys_get_temp_dir() . "/$_GET[round]-go")) usleep(500);
    PHP;
    return new Site(['index.php' => $script], ['profiler.output_name' => 'fixed.out']);
}

/** @return list<string> the paths that the responses name, once each is seen to hold the right profile */
function race(WebServer $server, int $round, bool $together): array
{
    $signs = $server->site->writable('tmp');
    $awaitStart = fn (int $racer) => $server->waitUntil(fn () => file_exists("$signs/$round-$racer"), 'a start');
    $requests = $paths = [];
    foreach (range(1, RACERS) as $racer) {
        $requests[$racer] = $server->send("/index.php/$round/$racer?round=$round&racer=$racer");
        $together || $awaitStart($racer);
    }
    array_map($awaitStart, array_keys($requests));
    touch("$signs/$round-go");

    foreach (array_map(fn ($request) => $request->response()->profilePath, $requests) as $racer => $path) {
        if ($server->site->profile($path)->descriptions['Request'] === "GET /index.php/$round/$racer") {
            $paths[] = $path;
        }
    }
    return $paths;
}

$servers = [
    'FPM' => new NginxFpm(site(), workers: RACERS),
    'Apache' => new Apache(site(), RACERS),
    'php -S' => new BuiltInServer(site(), RACERS),
];
foreach ($servers as $name => $server) {
    // A worker of php -S may accept two connections at once, and would then serve them in turn.
    $together = !$server instanceof BuiltInServer;
    $paths = array_merge(...array_map(fn (int $round) => race($server, $round, $together), range(1, ROUNDS)));
    $plain = count(preg_grep('~/fixed\.out$~', $paths));
    $strays = count(array_diff($server->site->files(), $paths));
    printf("%s: %d right paths, %d of them untagged, %d stray files\n", $name, count($paths), $plain, $strays);
}
?>
--EXPECT--
FPM: 40 right paths, 10 of them untagged, 0 stray files
Apache: 40 right paths, 10 of them untagged, 0 stray files
php -S: 40 right paths, 10 of them untagged, 0 stray files
