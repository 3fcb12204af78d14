--TEST--
A name too long for the file system is cut
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script('<?php'))->env(['REQUEST_URI' => str_repeat('x', 5000)]);
$run = $script->ini(['profiler.output_name' => 'cachegrind.out.%R', 'profiler.use_compression' => 0])->run();
Check::matches('name', '/^cachegrind\.out\.x{150,240}$/', basename($run->path()));
echo Table::of($run->profile())->calls();
?>
--EXPECT--
ok: name
calls  function
    1  {main}
