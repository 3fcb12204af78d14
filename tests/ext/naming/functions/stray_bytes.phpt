--TEST--
Control bytes, invalid UTF-8 and "<" are written as %XX, and valid UTF-8 is kept
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<PHP
<?php
function caf\u{e9}() { profiler_advance_clock(10); }
function caf\xe9() { profiler_advance_clock(10); }
caf\u{e9}(); caf\xe9();
include "new\\nline\\r\\t<b>\\x7f.php";
PHP);
$script->file("new\nline\r\t<b>\x7f.php", '<?php (fn () => profiler_advance_clock(10))();');
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    1  caf%E9 at main.php:3
    1  café at main.php:2
    1  include::new%0Aline%0D%09%3Cb>%7F.php at new%0Aline%0D%09%3Cb>%7F.php:1
    1  {closure:new%0Aline%0D%09%3Cb>%7F.php:1-1} at new%0Aline%0D%09%3Cb>%7F.php:1
    1  {main} at main.php:1
