--TEST--
By default the profile is cachegrind.out.PID in the system's temporary folder
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$run = (new Script('<?php'))->ini(['profiler.output_dir' => null])->run();
Check::same('name', ["cachegrind.out.{$run->outcome->pid}"], $run->files('tmp'));
Check::same('plain text', "version: 1\n", file($run->path('tmp'))[0]);
?>
--EXPECT--
ok: name
ok: plain text
