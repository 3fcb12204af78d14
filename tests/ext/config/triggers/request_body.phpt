--TEST--
Searching a form leaves the whole body to the script, and stops after a megabyte if PHP has not parsed it
--FILE--
<?php

use Support\{Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$padding = str_repeat('x', 1100 * 1024);
$requests = [
    'early' => WebRequest::form('/', ['XDEBUG_TRIGGER' => '1', 'padding' => $padding]),
    'late' => WebRequest::form('/', ['padding' => $padding, 'XDEBUG_TRIGGER' => '1']),
    'early part' => WebRequest::multipart('/', ['XDEBUG_TRIGGER' => '1', 'padding' => $padding]),
    'late part' => WebRequest::multipart('/', ['padding' => $padding, 'XDEBUG_TRIGGER' => '1']),
    'charset' => new WebRequest('/', ['Content-Type' => 'Application/X-WWW-Form-Urlencoded; charset=UTF-8'], 'XDEBUG_TRIGGER=1'),
    'cut short' => new WebRequest('/', ['Content-Type' => 'multipart/form-data; boundary=cut'], "--cut\r\nContent-Disposition: form-data; name=\"a\"\r\n"),
    'JSON' => new WebRequest('/?XDEBUG_TRIGGER', ['Content-Type' => 'application/json'], '{}'),
];
foreach ([['variables_order' => 'EGPCS'], ['variables_order' => 'S'], ['enable_post_data_reading' => 0]] as $ini) {
    $script = new Script('<?php echo md5(file_get_contents("php://input")), " ", md5(serialize([$_GET, $_POST, $_FILES]));');
    $server = new Server($script->ini($ini + ['profiler.start_with_request' => 'trigger']));
    $responses = array_map($server->send(...), $requests);
    $server->stop();
    $server = new Server($script->ini(['profiler.mode' => 'off']));
    $changed = array_filter($responses, fn ($response, $name) => $response->body !== $server->send($requests[$name])->body, ARRAY_FILTER_USE_BOTH);
    $server->stop();
    $whole = array_filter($responses, fn ($response, $name) => str_starts_with($response->body, md5($requests[$name]->body)), ARRAY_FILTER_USE_BOTH);
    echo http_build_query($ini), "\n";
    echo '  profiled: ', implode(', ', array_keys(array_filter($responses, fn ($response) => $response->profilePath))), "\n";
    echo '  whole in php://input: ', implode(', ', array_keys($whole)), "\n";
    echo '  changed by the profiler: ', implode(', ', array_keys($changed)) ?: 'none', "\n";
}
?>
--EXPECT--
variables_order=EGPCS
  profiled: early, late, early part, late part, charset, JSON
  whole in php://input: early, late, charset, JSON
  changed by the profiler: none
variables_order=S
  profiled: early, early part, charset, JSON
  whole in php://input: early, late, early part, late part, charset, cut short, JSON
  changed by the profiler: none
enable_post_data_reading=0
  profiled: JSON
  whole in php://input: early, late, early part, late part, charset, cut short, JSON
  changed by the profiler: none
