--TEST--
Sampling does not change what the function JIT computes
--SKIPIF--
<?php

echo ini_get('opcache.jit') !== false ? '' : 'skip needs the JIT';
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function work($x) { for ($i = 0; $i < 50; $i++) $x += $i; return $x; }
function count_up($seed) {
    $n = 0;
    for ($i = 0; $i < 3000; $i++) { $n++; $seed = ($seed + $i) & 1; if ($i % 100 == 0) work(1); }
    return $n;
}
for ($wrong = $round = 0; $round < 10000; $round++) { $wrong += @count_up(1) !== 3000; }
echo ini_get('opcache.jit'), opcache_get_status(false)['jit']['on'] ? " is on: $wrong wrong\n" : " is off\n";
PHP))->ini([
    'profiler.mode' => 'sample',
    'profiler.sample_interval_us' => 200,
    'opcache.enable' => 1,
    'opcache.enable_cli' => 1,
    'opcache.jit_buffer_size' => '16M',
]);
foreach (['function', 1235, 'tracing'] as $mode) {
    echo $script->ini(['opcache.jit' => $mode])->run()->outcome->stdout;
}
?>
--EXPECT--
function is on: 0 wrong
1235 is on: 0 wrong
tracing is on: 0 wrong
