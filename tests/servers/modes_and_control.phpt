--TEST--
One FPM pool samples all day and traces on demand; `stack` shows its workers, and `attach` adds up requests
--SKIPIF--
<?php

use Support\WebServer;

require __DIR__ . '/../support/autoload.inc';

WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Cachegrind, Live, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site(
    [
        'index.php' => '<?php function page() { echo profiler_status()["reason"]; } page();',
        'locked.php' => '<?php flock(fopen("../lock", "r"), LOCK_SH) && print "got it";',
    ],
    ['profiler.trigger_value' => 'secret', 'profiler.start_with_request' => 'yes'] + Live::SETTINGS,
);
$server = new NginxFpm($site, [
    'www' => '',
    'narrow' => 'php_admin_value[profiler.mode] = "memory,sample"',
    'quiet' => 'php_admin_value[profiler.start_with_request] = no',
    'unused' => '',
]);
$trigger = ['X-Profiler-Trigger' => 'secret'];
foreach (
    [
        ['/', []],
        ['/', $trigger + ['X-Profiler-Mode' => 'profile']],
        ['/?PROFILER_MODE=memory', $trigger],
        ['/', ['Cookie' => 'XDEBUG_TRIGGER=secret; PROFILER_MODE=profile']],
        ['/', ['X-Profiler-Mode' => 'profile']],
        ['/', ['X-Profiler-Trigger' => 'guess', 'X-Profiler-Mode' => 'profile']],
        ['/', $trigger + ['Host' => 'narrow']],
        ['/', $trigger + ['Host' => 'narrow', 'X-Profiler-Mode' => 'profile']],
    ] as [$uri, $headers]
) {
    $response = $server->get($uri, $headers);
    $mode = $response->profilePath ? $site->profile($response->profilePath)->descriptions['Mode'] : 'none';
    echo "$mode: $response->body\n";
}

flock($lock = fopen($site->scratch->write('lock', ''), 'r'), LOCK_EX);
$pending = $server->send('/locked.php?password=x', ['Host' => 'quiet']);
$master = $server->php->master();
$server->waitUntil(fn () => str_contains(Live::tool('stack', $master)->stdout, 'php::flock'), 'the lock');
$shown = [];
foreach (Live::stacks($master) as $stack) {
    $shown[] = $stack['problem'] ?? trim("$stack[activity] $stack[name] " . implode(' ', array_column($stack['frames'], 'name')));
    $worker = ($stack['activity'] ?? '') === 'request' ? $stack['pid'] : $worker ?? null;
}
sort($shown);
echo implode("\n", $shown), "\n";
flock($lock, LOCK_UN);
echo $pending->response()->body, "\n";

$path = "{$site->scratch->path}/attached";
echo Live::refusal('attach', $master, '-o', $path);
$tool = Live::start('attach', $worker, '--mode', 'profile', '--seconds', 1, '-f', 'cachegrind', '-o', $path);
for ($recorded = 0; !preg_match('/wrote|process \d+ (?!in mode)/', $tool->stderr()); usleep(20_000)) {
    $recorded += $server->get('/', ['Host' => 'quiet'])->body === 'started by php-profiler attach';
}
$tool->wait();
var_dump($recorded > 1, Cachegrind::read($path)->function('page')->calls === $recorded);
echo $server->get('/', ['Host' => 'quiet'])->body, "\n", $site->errors();
?>
--EXPECT--
sample: started by profiler.start_with_request
profile: started by X-Profiler-Trigger in the headers
memory: started by X-Profiler-Trigger in the headers
profile: started by XDEBUG_TRIGGER in a cookie
sample: started by profiler.start_with_request
sample: started by profiler.start_with_request
memory: started by X-Profiler-Trigger in the headers
none: not profiled: X-Profiler-Trigger in the headers asks for a mode that is not listed in profiler.mode=memory,sample
does not listen; a worker does from its first request
idle
idle
request GET /locked.php php::flock {main}
got it
status 2: php-profiler: process N runs no PHP code itself; attach to one of the workers that php-profiler stack N lists
bool(true)
bool(true)
not profiled: profiler.start_with_request is no, and profiler_start() has not been called
