--TEST--
A relative output_dir starts from where PHP started, wherever the script moves to
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script('<?php chdir("tmp");'))->ini(['profiler.output_dir' => 'out/']);
$run = $script->run();
Check::same('name', ["cachegrind.out.{$run->outcome->pid}"], $run->files());
?>
--EXPECT--
ok: name
