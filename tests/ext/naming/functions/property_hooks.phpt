--TEST--
Property hooks are named after their property, and every read and write counts
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(PHP_VERSION_ID >= 80400, 'PHP 8.4');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function helper() { profiler_advance_clock(10); }
class Box {
    public int $size = 0 {
        get { profiler_advance_clock(100); helper(); return $this->size; }
        set { profiler_advance_clock(1000); $this->size = $value; }
    }
    public int $double { get { profiler_advance_clock(20); return 2; } }
}
function touchAll(Box $box) {
    for ($i = $sum = 0; $i < 300; $i++) {
        $box->size = $i;
        $sum += $box->size;
        $sum += $box->double;
    }
    return $sum;
}
echo touchAll(new Box);
PHP);
echo Table::of($script->profile())->edges();
?>
--EXPECT--
calls inclusive  caller:line => callee
  300      3000  Box->$size::get:5 => helper
  300    300000  touchAll:12 => Box->$size::set
  300     33000  touchAll:13 => Box->$size::get
  300      6000  touchAll:14 => Box->$double::get
    1    339000  {main}:18 => touchAll
