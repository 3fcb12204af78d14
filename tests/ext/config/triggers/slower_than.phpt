--TEST--
slower_than_ms keeps only slow or triggered requests, and promises a file only to triggered ones
--FILE--
<?php

use Support\{Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php profiler_advance_clock((int) $_GET["ns"]); echo json_encode(profiler_status()["recording"]);');
$server = new Server($script->ini(['profiler.start_with_request' => 'trigger', 'profiler.request_share' => 1, 'profiler.slower_than_ms' => '1.5']));
foreach (['ns=10', 'ns=1500000', 'ns=1500010', 'ns=20&XDEBUG_TRIGGER'] as $query) {
    $response = $server->send(new WebRequest("/?$query"));
    echo "$query: traced $response->body, ", $response->profilePath ? 'header' : 'no header', ', ', count($script->scratch->list('out')), " so far\n";
}
echo implode(' ', array_map(fn ($profile) => $profile->totalNs(), $server->stop()->profiles())), "\n";

echo Script::withFakeClock(<<<'PHP'
<?php
foreach ([2_000_000, 2_000_010, 10] as $ns) {
    profiler_advance_clock(9_000_000);
    profiler_start();
    profiler_advance_clock($ns);
    echo profiler_stop() ? 'kept ' : 'dropped ';
}
PHP)->ini(['profiler.start_with_request' => 'no', 'profiler.slower_than_ms' => 2])->withoutComparison()->run()->report();
?>
--EXPECT--
ns=10: traced true, no header, 0 so far
ns=1500000: traced true, no header, 0 so far
ns=1500010: traced true, no header, 1 so far
ns=20&XDEBUG_TRIGGER: traced true, header, 2 so far
20 1500010
status 0, printed: dropped kept dropped
  Ended: profiler_stop()
    total 2000010
