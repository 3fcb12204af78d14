--TEST--
Each trigger works by each route, whatever variables_order says, and the header names its file
--FILE--
<?php

use Support\{Cachegrind, Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/routes.inc';

$reports = [];
foreach (['EGPCS', 'S'] as $order) {
    $script = new Script('<?php echo profiler_status()["reason"];');
    $server = new Server($script->ini(['profiler.start_with_request' => 'trigger', 'variables_order' => $order]));
    $paths = [];
    $reports[$order] = '';
    foreach (triggeringRequests('1') as $route => $request) {
        $response = $server->send($request);
        $paths[] = $response->profilePath;
        $reports[$order] .= "$route: " . Cachegrind::read($response->profilePath)->descriptions['Request'] . ", $response->body\n";
        $server->send(new WebRequest('/untriggered'));
    }
    $files = array_map(fn ($name) => "{$script->scratch->path}/out/$name", $server->stop()->files());
    sort($paths);
    Check::same("$order: one file for each triggered request", $files, $paths);
}
echo implode("but under S:\n", array_unique($reports));
?>
--EXPECT--
ok: EGPCS: one file for each triggered request
ok: S: one file for each triggered request
XDEBUG_TRIGGER, query: GET /page, started by XDEBUG_TRIGGER in the query
XDEBUG_TRIGGER, form: POST /page, started by XDEBUG_TRIGGER in the form
XDEBUG_TRIGGER, multipart: POST /page, started by XDEBUG_TRIGGER in the form
XDEBUG_TRIGGER, cookie: GET /page, started by XDEBUG_TRIGGER in a cookie
XDEBUG_PROFILE, query: GET /page, started by XDEBUG_PROFILE in the query
XDEBUG_PROFILE, form: POST /page, started by XDEBUG_PROFILE in the form
XDEBUG_PROFILE, multipart: POST /page, started by XDEBUG_PROFILE in the form
XDEBUG_PROFILE, cookie: GET /page, started by XDEBUG_PROFILE in a cookie
PROFILER_TRIGGER, query: GET /page, started by PROFILER_TRIGGER in the query
PROFILER_TRIGGER, form: POST /page, started by PROFILER_TRIGGER in the form
PROFILER_TRIGGER, multipart: POST /page, started by PROFILER_TRIGGER in the form
PROFILER_TRIGGER, cookie: GET /page, started by PROFILER_TRIGGER in a cookie
header: GET /page, started by X-Profiler-Trigger in the headers
