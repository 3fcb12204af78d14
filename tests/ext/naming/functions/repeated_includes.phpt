--TEST--
Files included many times yield the same functions each time, although PHP reuses addresses
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
for ($i = 0; $i < 20; $i++) { include 'a.php'; include 'b.php'; }
PHP);
$script->file('a.php', '<?php (fn () => profiler_advance_clock(10))(); (fn () => profiler_advance_clock(20))();');
$script->file('b.php', '<?php (fn () => profiler_advance_clock(100))(); (new class { function run() { profiler_advance_clock(200); } })->run();');
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
   20         0       600  include::a.php
   20         0      6000  include::b.php
   20      4000      4000  {anonymous-class:b.php:1-1}->run
   20       200       200  {closure:a.php:1-1}
   20       400       400  {closure:a.php:1-1}#2
   20      2000      2000  {closure:b.php:1-1}
    1         0      6600  {main}
