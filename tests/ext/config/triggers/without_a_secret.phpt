--TEST--
Without a secret any value is a trigger, but an array or a similar name is not
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/routes.inc';

foreach (['EGPCS', 'S'] as $order) {
    $server = new Server((new Script('<?php'))->ini(['profiler.start_with_request' => 'trigger', 'variables_order' => $order]));
    $profiled = fn (array $requests) => array_keys(array_filter($requests, fn ($request) => $server->send($request)->profilePath));
    foreach (['', '0'] as $value) {
        Check::same("$order: '$value'", array_keys(triggeringRequests($value)), $profiled(triggeringRequests($value)));
    }
    Check::same('a bare name', [0], $profiled([new WebRequest('/?XDEBUG_TRIGGER')]));
    $names = ['XDEBUG_TRIGGER[]', 'XDEBUG_PROFILE[a]', 'XDEBUG_TRIGGERS', 'MY_XDEBUG_TRIGGER', 'xdebug_trigger', 'XDEBUG_SESSION'];
    Check::same('other names', [], array_filter($names, fn ($name) => $profiled(requestsWith($name, '1'))));
    Check::same('the name elsewhere', [], $profiled([
        ...requestsWith('note', 'XDEBUG_TRIGGER=1'),
        new WebRequest('/XDEBUG_TRIGGER=1'),
        new WebRequest('/', ['Content-Type' => 'text/plain'], 'XDEBUG_TRIGGER=1'),
    ]));
    Check::same('files', 27, count($server->stop()->files()));
}
?>
--EXPECT--
ok: EGPCS: ''
ok: EGPCS: '0'
ok: a bare name
ok: other names
ok: the name elsewhere
ok: files
ok: S: ''
ok: S: '0'
ok: a bare name
ok: other names
ok: the name elsewhere
ok: files
