--TEST--
A program that PHP kills while it is stuck in a built-in leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(!PHP_ZTS, 'a PHP without threads, as only that has hard_timeout');
Skip::unless(!ini_get('opcache.enable_cli'), 'the pass without opcache, being too slow to repeat');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function stuck() { profiler_advance_clock(100); set_time_limit(1); hash_pbkdf2('sha256', '', '', 2_000_000_000); }
stuck();
PHP)->ini(['hard_timeout' => 1, 'profiler.checkpoint_seconds' => 0.2])->mayLog()->run();
echo $run->report(), implode("\n", $run->log()), "\n", Table::of($run->profile())->calls();
?>
--EXPECT--
status 124
  Ended: max_execution_time
    total 100, {main} > stuck 100
Fatal error: Maximum execution time of 1+1 seconds exceeded (terminated) in main.php on line 2
calls  function
    1  php::hash_pbkdf2
    1  php::set_time_limit
    1  stuck
    1  {main}
