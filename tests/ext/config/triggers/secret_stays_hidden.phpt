--TEST--
The secret reaches no file name, profile, log, header, status or phpinfo()
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php phpinfo(INFO_MODULES); print_r(profiler_status());');
$server = new Server($script->ini([
    'profiler.start_with_request' => 'trigger',
    'profiler.trigger_value' => 'sesame',
    'profiler.output_name' => 'p%R',
    'profiler.log' => "{$script->scratch->path}/log",
]));
$cookie = ['Cookie' => 'XDEBUG_TRIGGER=sesame'];
$requests = [
    new WebRequest('/alone?XDEBUG_TRIGGER=sesame'),
    new WebRequest('/middle?a=1&XDEBUG_PROFILE=sesame&b=2'),
    new WebRequest('/twice?PROFILER_TRIGGER=sesame&a=1&XDEBUG_TRIGGER=sesame'),
    new WebRequest('/encoded_name?%58DEBUG%5FTRIGGER=sesame&a=1', $cookie),
    new WebRequest('/array?XDEBUG_TRIGGER[]=sesame&a=1', $cookie),
    new WebRequest('/lower_case?xdebug_trigger=sesame&a=1', $cookie),
    new WebRequest('/nested?a=1&back=/cart?XDEBUG_TRIGGER=sesame', $cookie),
    new WebRequest('/nested_encoded?a=1&back=' . urlencode('/cart?b=2&XDEBUG_TRIGGER=sesame'), $cookie),
    new WebRequest('/nested_twice?a=1&back=' . urlencode(urlencode('/cart?XDEBUG%5FTRIGGER=sesame')), $cookie),
    new WebRequest('/header', ['X-Profiler-Trigger' => 'sesame']),
    WebRequest::form('/form', ['XDEBUG_TRIGGER' => 'sesame']),
    new WebRequest('/mistyped?XDEBUG_TRIGGER=sesame1'),
];
$responses = array_map($server->send(...), $requests);
$run = $server->stop();
echo implode("\n", $run->files()), "\n";
$texts = [
    'responses' => [print_r($responses, true), 'profiler.trigger_value'],
    'profiles' => [implode(array_map(file_get_contents(...), glob("{$script->scratch->path}/out/*"))), 'GET /middle'],
    'profiler.log' => [file_get_contents("{$script->scratch->path}/log"), 'GET /mistyped'],
    "PHP's log" => [$run->outcome->stderr, 'started'],
];
foreach ($texts as $name => [$text, $landmark]) {
    Check::same($name, [true, false], [str_contains($text, $landmark), str_contains($text, 'sesame')]);
}
?>
--EXPECT--
p_alone
p_array_a=1
p_encoded_name_a=1
p_form
p_header
p_lower_case_a=1
p_middle_a=1_b=2
p_nested_a=1
p_nested_encoded_a=1
p_nested_twice_a=1
p_twice_a=1
ok: responses
ok: profiles
ok: profiler.log
ok: PHP's log
