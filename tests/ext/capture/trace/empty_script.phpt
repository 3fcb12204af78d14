--TEST--
A script that calls nothing has only {main}
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

echo Table::of(Script::withFakeClock('<?php')->profile())->all();
?>
--EXPECT--
calls      self inclusive  function
    1         0         0  {main}
calls inclusive  caller:line => callee
