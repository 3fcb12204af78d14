--TEST--
The secrets guard every route, and a refused request gets the response of an untriggered one
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/routes.inc';

foreach (['EGPCS', 'S'] as $order) {
    $server = new Server((new Script('<?php echo "page";'))->ini([
        'profiler.start_with_request' => 'trigger',
        'profiler.trigger_value' => '" first ,, s+c/nd one,"',
        'variables_order' => $order,
    ]));
    $refused = fn (array $requests) => array_keys(array_filter($requests, fn ($request) => !$server->send($request)->profilePath));
    $plain = $server->send(new WebRequest('/page'));
    $noticed = fn (array $requests) => array_keys(array_filter($requests, fn ($request) => $server->send($request) != $plain));

    Check::same("$order: right values", [], array_filter(['first', 's+c/nd one', " first\t"], fn ($v) => $refused(triggeringRequests($v))));
    $wrong = ['', ' ', '1', 'firs', 'firstf', 'firstfirst', 'FIRST', 'first,s+c/nd one', ',', 's c/nd one', str_repeat('first', 1000)];
    Check::same('wrong values', [], array_filter($wrong, fn ($value) => $noticed(triggeringRequests($value))));
    Check::same('a NUL after the secret', [], $noticed(requestsWith('XDEBUG_TRIGGER', "first\0")));
    Check::same('arrays', [], array_filter(TRIGGERS, fn ($name) => $noticed(requestsWith("{$name}[]", 'first'))));
    Check::same('a wrong trigger beside a right one', [], $refused([
        new WebRequest('/?XDEBUG_TRIGGER=guess&XDEBUG_PROFILE=first'),
        new WebRequest('/?XDEBUG_TRIGGER=first', ['Cookie' => 'XDEBUG_TRIGGER=guess', 'X-Profiler-Trigger' => 'guess']),
    ]));
    Check::same('many guesses in one query', [], $noticed([new WebRequest('/?XDEBUG_TRIGGER=a&XDEBUG_TRIGGER=first')]));
    Check::same('files and log', [3 * 13 + 2, []], [count($server->stop()->files()), $server->log()]);
}
?>
--EXPECT--
ok: EGPCS: right values
ok: wrong values
ok: a NUL after the secret
ok: arrays
ok: a wrong trigger beside a right one
ok: many guesses in one query
ok: files and log
ok: S: right values
ok: wrong values
ok: a NUL after the secret
ok: arrays
ok: a wrong trigger beside a right one
ok: many guesses in one query
ok: files and log
