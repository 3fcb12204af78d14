--TEST--
Nothing is written or logged when the mode is off, which is the default
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

// Unquoted, PHP's INI parser turns off into an empty string.
foreach (['default' => null, 'off' => 'off', 'quoted' => '"off"'] as $label => $mode) {
    $run = (new Script('<?php echo strrev($argv[0]);'))->ini(['profiler.mode' => $mode])->run();
    Check::same($label, [0, [], []], [$run->outcome->status, $run->files(), $run->files('tmp')]);
}
?>
--EXPECT--
ok: default
ok: off
ok: quoted
