--TEST--
Error handlers and autoloaders lie beneath their cause, an exception handler beneath {main}
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function onError() { profiler_advance_clock(10); }
function onException() { profiler_advance_clock(100); }
function load($class) { profiler_advance_clock(1000); eval("class $class {}"); }
function careless() { echo $undefined; return new Loaded; }
set_error_handler('onError'); set_exception_handler('onException'); spl_autoload_register('load');
careless();
throw new Exception;
PHP);
$registrations = ['php::set_error_handler', 'php::set_exception_handler', 'php::spl_autoload_register'];
echo Table::of($script->run()->profile())->without('eval', ...$registrations)->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    1      1000  careless:5 => load
    1        10  careless:5 => onError
    1       100  {main}:0 => onException
    1      1010  {main}:7 => careless
    1         0  {main}:8 => php::Exception->__construct
