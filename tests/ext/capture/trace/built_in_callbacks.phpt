--TEST--
A callback lies beneath the built-in that calls it, at line 0
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function visit($text) { profiler_advance_clock(100); return strrev($text); }
array_map('visit', ['a', 'b', 'c']);
array_map('strrev', [$argv[0], 'b']);
PHP);
echo Table::of($script->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    2         0       300  php::array_map
    5         0         0  php::strrev
    3       300       300  visit
    1         0       300  {main}
calls inclusive  caller:line => callee
    2         0  php::array_map:0 => php::strrev
    3       300  php::array_map:0 => visit
    3         0  visit:2 => php::strrev
    1       300  {main}:3 => php::array_map
    1         0  {main}:4 => php::array_map
