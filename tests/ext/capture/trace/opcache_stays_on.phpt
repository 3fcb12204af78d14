--TEST--
Profiling leaves opcache and the JIT as they were
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(function_exists('opcache_get_status') && opcache_get_status(false), 'opcache');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = (new Script(<<<'PHP'
<?php
echo json_encode([opcache_is_script_cached(__FILE__), opcache_get_status(false)['jit']['on'] ?? false]);
PHP))->run();
Check::same('status', [true, opcache_get_status(false)['jit']['on'] ?? false], json_decode($run->outcome->stdout));
Check::same('profiled', 1, $run->profile()->function('php::opcache_get_status')->calls);
?>
--EXPECT--
ok: status
ok: profiled
