--TEST--
profiler.log has a line for each decision and each file, and a log that cannot be written is reported once
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php'))->file('log', "an earlier line\n")->ini([
    'profiler.start_with_request' => 'trigger',
    'profiler.trigger_value' => 'sesame',
    'profiler.output_name' => 'file',
    'error_log' => '/dev/stderr',
]);
$server = new Server($script->ini(['profiler.log' => "{$script->scratch->path}/log"]));
$server->get('/cart?item=7');
$server->get('/cart', ['Cookie' => 'XDEBUG_TRIGGER=guess']);
$server->get('/cart', ['X-Profiler-Trigger' => 'sesame']);
$server->send(WebRequest::form('/pay', ['XDEBUG_PROFILE' => 'guess']));
$server->stop();
$log = $script->scratch->strip(file_get_contents("{$script->scratch->path}/log"));
echo preg_replace("/^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ \\[{$server->process->pid}]/m", 'TIME [PID]', $log);

$server = new Server($script->ini(['profiler.log' => "{$script->scratch->path}/missing/log"]));
$server->get('/');
Check::same('profiling goes on', true, is_file($server->send(new WebRequest('/?XDEBUG_TRIGGER=sesame'))->profilePath));
$server->stop();
echo implode("\n", $server->log()), "\n";
?>
--EXPECT--
an earlier line
TIME [PID] GET /cart: not profiled: profiler.start_with_request is trigger, and there is no XDEBUG_TRIGGER
TIME [PID] GET /cart: not profiled: XDEBUG_TRIGGER in a cookie does not match profiler.trigger_value
TIME [PID] GET /cart: started by X-Profiler-Trigger in the headers
TIME [PID] GET /cart: wrote out/file
TIME [PID] POST /pay: not profiled: XDEBUG_PROFILE in the form does not match profiler.trigger_value
ok: profiling goes on
profiler: cannot write to missing/log: No such file or directory; change profiler.log
