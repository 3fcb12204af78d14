--TEST--
Under Valgrind's other tools, callgrind_running() is false and the calls are harmless
--SKIPIF--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

echo (new Valgrind(<<<'PHP'
<?php
echo json_encode([callgrind_running(), callgrind_toggle(), callgrind_dump('x'), callgrind_zero(), callgrind_toggle()]);
PHP, ['--tool=none']))->outcome->stdout;
?>
--EXPECT--
[false,true,false,false,false]
