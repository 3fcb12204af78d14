--TEST--
Memory is the heap's growth while a function itself ran, and inclusive is the sum of the parts
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Profile, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function make($mebibytes) { return str_repeat('x', $mebibytes << 20); }
function join2($a, $b) { return $a . $b; }
function build($n) { $a = make($n); $b = make(2 * $n); return [$a, $b, join2($a, $b)]; }
$kept = build($argc);
$alsoKept = make(4 * $argc);
PHP);
echo Table::of($script->profile())->event(Profile::MEMORY, 1 << 20)->all();
?>
--EXPECT--
calls      self inclusive  function
    1         0         6  build
    1         3         3  join2
    3         0         7  make
    3         7         7  php::str_repeat
    1         0        10  {main}
calls inclusive  caller:line => callee
    1         3  build:4 => join2
    2         3  build:4 => make
    3         7  make:2 => php::str_repeat
    1         6  {main}:5 => build
    1         4  {main}:6 => make
