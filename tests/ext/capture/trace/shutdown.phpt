--TEST--
Shutdown functions, destructors and output handlers lie beneath {main}, at line 0
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function helper() { profiler_advance_clock(10); }
function atShutdown() { profiler_advance_clock(100); helper(); }
function filter($output) { profiler_advance_clock(200); return "[$output]"; }
class Lasting { function __destruct() { profiler_advance_clock(400); } }
register_shutdown_function('atShutdown');
ob_start('filter');
$object = new Lasting;
echo 'text';
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    1        10  atShutdown:3 => helper
    1       400  {main}:0 => Lasting->__destruct
    1       110  {main}:0 => atShutdown
    1       200  {main}:0 => filter
    1         0  {main}:6 => php::register_shutdown_function
    1         0  {main}:7 => php::ob_start
