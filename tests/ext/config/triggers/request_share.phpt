--TEST--
request_share profiles that share of requests, and triggers work beside it
--FILE--
<?php

use Support\{Check, Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

// With 200 requests at one half, a count outside 55 to 145 has a chance of about 1 in 10 billion.
$cases = [['yes', '0', 0, 0], ['yes', '1', 200, 200], ['yes', '0.5', 55, 145], ['trigger', '0.5', 55, 145], ['trigger', 'auto', 0, 0], ['no', '1', 0, 0]];
foreach ($cases as [$start, $share, $least, $most]) {
    $script = new Script('<?php echo profiler_status()["reason"];');
    $server = new Server($script->ini(['profiler.start_with_request' => $start, 'profiler.request_share' => $share]));
    $reasons = array_count_values(array_map(fn () => $server->get('/'), range(1, 200)));
    $files = count($script->scratch->list('out'));
    Check::between("$start, $share", $least, $most, $files);
    Check::same('one for each request that was drawn', $files, $reasons['started by profiler.request_share'] ?? 0);
    if ($start === 'trigger') {
        Check::same('triggers', ['started by XDEBUG_TRIGGER in the query'], array_unique(array_map(fn () => $server->get('/?XDEBUG_TRIGGER'), range(1, 20))));
    }
    $server->stop();
}
?>
--EXPECT--
ok: yes, 0
ok: one for each request that was drawn
ok: yes, 1
ok: one for each request that was drawn
ok: yes, 0.5
ok: one for each request that was drawn
ok: trigger, 0.5
ok: one for each request that was drawn
ok: triggers
ok: trigger, auto
ok: one for each request that was drawn
ok: triggers
ok: no, 1
ok: one for each request that was drawn
