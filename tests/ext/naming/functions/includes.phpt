--TEST--
An included file is named after the keyword and its path
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
include 'a.php';
require 'a.php';
include_once 'b.php'; include_once 'b.php';
require_once 'lib/c.php';
PHP);
$script->file('a.php', '<?php profiler_advance_clock(10);')->file('b.php', '<?php profiler_advance_clock(100);');
$script->file('lib/c.php', "<?php\nprofiler_advance_clock(1000);\ninclude __DIR__ . '/../a.php';");
$table = Table::of($script->profile());
echo $table->places(), $table->edges();
?>
--EXPECT--
calls  function at file:line
    2  include::a.php at a.php:1
    1  include_once::b.php at b.php:1
    1  require::a.php at a.php:1
    1  require_once::lib/c.php at lib/c.php:1
    1  {main} at main.php:1
calls inclusive  caller:line => callee
    1        10  require_once::lib/c.php:3 => include::a.php
    1        10  {main}:2 => include::a.php
    1        10  {main}:3 => require::a.php
    1       100  {main}:4 => include_once::b.php
    1      1010  {main}:5 => require_once::lib/c.php
