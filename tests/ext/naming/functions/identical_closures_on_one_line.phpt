--TEST--
Closures on one line stay apart even when their code is the same
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
$a = fn ($ns) => profiler_advance_clock($ns); $b = fn ($ns) => profiler_advance_clock($ns);
$a(10); $b(100); $a(10);
PHP);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    2        20        20  {closure:main.php:2-2}
    1       100       100  {closure:main.php:2-2}#2
    1         0       120  {main}
