--TEST--
Freeing memory counts as no growth, and does not cancel what other calls allocated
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
function allocate($mebibytes) { $GLOBALS['kept'] = str_repeat('x', $mebibytes << 20); }
function release() { $GLOBALS['kept'] = null; }
function cycle($mebibytes) { allocate($mebibytes); release(); }
for ($i = 0; $i < 3; $i++) { cycle(2 * $argc); }
PHP);
echo Table::of($script->profile())->event(Profile::MEMORY, 1 << 20)->functions();
?>
--EXPECT--
calls      self inclusive  function
    3         0         6  allocate
    3         0         6  cycle
    3         6         6  php::str_repeat
    3         0         0  release
    1         0         6  {main}
