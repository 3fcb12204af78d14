--TEST--
An exception ends the calls that it unwinds, and later calls have the right caller
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function cleanUp() { profiler_advance_clock(10); }
function thrower() { profiler_advance_clock(100); throw new Exception('no'); }
function middle() { try { array_map('thrower', [1, 2]); } finally { cleanUp(); } }
function typed(int $n) { profiler_advance_clock(5000); }
try { middle(); } catch (Exception) { profiler_advance_clock(1000); }
try { typed($argv); } catch (TypeError) { cleanUp(); }
try { intdiv(1, $argc - 1); } catch (Error) { cleanUp(); }
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    1        10  middle:4 => cleanUp
    1       100  middle:4 => php::array_map
    1       100  php::array_map:0 => thrower
    1         0  thrower:3 => php::Exception->__construct
    1       110  {main}:6 => middle
    1        10  {main}:7 => cleanUp
    1         0  {main}:7 => typed
    1        10  {main}:8 => cleanUp
    1         0  {main}:8 => php::intdiv
