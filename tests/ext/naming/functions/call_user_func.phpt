--TEST--
call_user_func() and call_user_func_array() carry their call site, so Webgrind leaves them be
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
namespace App;
function target() { profiler_advance_clock(10); }
for ($i = 0; $i < 2; $i++) { call_user_func('App\target'); }
call_user_func('App\target');
call_user_func_array('App\target', []);
\call_user_func('App\target');
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
    2        20  php::call_user_func:{main.php:4}:0 => App\target
    1        10  php::call_user_func:{main.php:5}:0 => App\target
    1        10  php::call_user_func_array:{main.php:6}:0 => App\target
    2        20  {main}:4 => php::call_user_func:{main.php:4}
    1        10  {main}:5 => php::call_user_func:{main.php:5}
    1        10  {main}:6 => php::call_user_func_array:{main.php:6}
    1        10  {main}:7 => App\target
