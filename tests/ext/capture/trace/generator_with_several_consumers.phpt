--TEST--
Each resumption of a generator lies beneath whoever resumed it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function produce() { profiler_advance_clock(100); yield; profiler_advance_clock(200); try { yield; } catch (Error) { profiler_advance_clock(400); } }
function first($generator) { $generator->current(); profiler_advance_clock(1000); }
function second($generator) { $generator->send(1); profiler_advance_clock(2000); }
function third($generator, $error) { $generator->throw($error); }
$generator = produce();
first($generator); second($generator); third($generator, new Error);
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1      1000      1100  first
    1         0         0  php::Error->__construct
    1         0       100  php::Generator->current
    1         0       200  php::Generator->send
    1         0       400  php::Generator->throw
    3       700       700  produce
    1      2000      2200  second
    1         0       400  third
    1         0      3700  {main}
