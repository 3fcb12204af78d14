--TEST--
In memory mode a job holds what it leaves behind, and not its variables
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

$run = run_jobs('work', <<<'PHP'
function work($bytes) { $local = str_repeat('x', 10 * $bytes); $GLOBALS['leak'] = str_repeat('y', $bytes); }
work(100_000);
PHP, ['profiler.mode' => 'memory']);
Check::between('live bytes', 100_000, 120_000, array_values($run->profile()->summary)[0]);
?>
--EXPECT--
ok: live bytes
