--TEST--
A closure's name carries its class, and before PHP 8.4 its namespace
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$profile = Script::withFakeClock(<<<'PHP'
<?php
namespace App;
class Page {
    function bound() { (function () { profiler_advance_clock(10); })(); }
    static function unbound() { (static function () { profiler_advance_clock(20); })(); }
}
(new Page)->bound();
Page::unbound();
(function () { profiler_advance_clock(30); })();
PHP)->profile();
$namespace = PHP_VERSION_ID < 80400 ? 'App\\' : '';
Check::same('in a method', 10, $profile->selfNs("App\\Page->$namespace{closure:main.php:4-4}"));
Check::same('static', 20, $profile->selfNs("App\\Page::$namespace{closure:main.php:5-5}"));
Check::same('outside a class', 30, $profile->selfNs("$namespace{closure:main.php:9-9}"));
?>
--EXPECT--
ok: in a method
ok: static
ok: outside a class
