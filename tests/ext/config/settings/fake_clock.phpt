--TEST--
profiler_advance_clock() exists only with the fake clock
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = '<?php var_dump(function_exists("profiler_advance_clock"));';
echo (new Script($code))->run()->outcome->stdout, Script::withFakeClock($code)->run()->outcome->stdout;
?>
--EXPECT--
bool(false)
bool(true)
