--TEST--
Neither timer nor clock cuts a blocking call short
--FILE--
<?php

use Support\Check;

use function Sampled\script;

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$code = <<<'PHP'
function lasts($ms, $call) { $start = hrtime(true); return [$call(), hrtime(true) - $start >= $ms * 1e6]; }
$pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
echo json_encode([
    lasts(30, function () use ($pair) { $none = null; return stream_select($pair, $none, $none, 0, 30000); }),
    lasts(30, fn () => usleep(30000)),
    lasts(1000, fn () => sleep(1)),
]);
PHP;
$started = [];
foreach (['auto', 'portable'] as $timer) {
    foreach (['wall', 'cpu'] as $clock) {
        $script = script($code, ['profiler.sample_timer' => $timer, 'profiler.sample_clock' => $clock]);
        $started["$timer, $clock"] = [$script, $script->start()];
    }
}
foreach ($started as $label => [$script, $process]) {
    Check::same($label, '[[0,true],[null,true],[0,true]]', $script->finish($process)->outcome->stdout);
}
?>
--EXPECT--
ok: auto, wall
ok: auto, cpu
ok: portable, wall
ok: portable, cpu
