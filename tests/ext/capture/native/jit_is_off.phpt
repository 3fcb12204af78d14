--TEST--
Native mode turns a configured JIT off without a warning, and leaves opcache on
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
Skip::unlessExtensions('Zend OPcache');
?>
--FILE--
<?php

use Support\{PerfMap, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
$status = opcache_get_status(false);
echo json_encode(['opcache' => $status['opcache_enabled'], 'jit' => $status['jit']['on'] ?? false, 'start' => profiler_start()]);
PHP))->withoutComparison()->ini([
    'profiler.mode' => 'native',
    'opcache.enable' => 1,
    'opcache.enable_cli' => 1,
    'opcache.jit' => 'tracing',
    'opcache.jit_buffer_size' => '16M',
    'display_startup_errors' => 1,
]);
$run = $script->run();
PerfMap::take($run->outcome->pid, $script->scratch);
echo $run->report();
?>
--EXPECT--
status 0, printed: {"opcache":true,"jit":false,"start":false}
