--TEST--
use_compression writes the same profile through gzip, and adds .gz
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(extension_loaded('zlib'), 'the zlib extension');
?>
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../support/autoload.inc';

// Enough functions to fill several buffers.
$code = '<?php';
for ($i = 0; $i < 3000; $i++) {
    $name = 'f' . md5($i);
    $code .= "\nfunction $name() { profiler_advance_clock({$i}0); } $name();";
}
$script = Script::withFakeClock($code);
$plain = $script->profile();
$run = $script->ini(['profiler.use_compression' => 1])->run();
Check::same('name', ["cachegrind.out.{$run->outcome->pid}.gz"], $run->files());
Check::same('contents', Table::of($plain)->all(), Table::of($run->profile())->all());
?>
--EXPECT--
ok: name
ok: contents
