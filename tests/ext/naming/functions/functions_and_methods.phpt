--TEST--
Functions and methods have Xdebug's names, files and declaration lines
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
namespace App;
function helper() { profiler_advance_clock(10); }
class Base {
    function __construct() { profiler_advance_clock(10); }
    function inherited() { profiler_advance_clock(10); }
    static function create() { return new static; }
    function replaced() { profiler_advance_clock(10); }
}
class Child extends Base {
    function replaced() { parent::replaced(); }
}
HELPER();
Base::create()->inherited();
Child::create()->INHERITED();
Child::create()->replaced();
PHP);
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    3  App\Base->__construct at main.php:5
    2  App\Base->inherited at main.php:6
    1  App\Base->replaced at main.php:8
    3  App\Base::create at main.php:7
    1  App\Child->replaced at main.php:11
    1  App\helper at main.php:3
    1  {main} at main.php:1
