--TEST--
An unwritable output_dir gets one log line, and the temporary folder is used
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

if (trim(shell_exec('id -u')) === '0') {
    Skip::unless((bool) shell_exec('setpriv --bounding-set=-dac_override echo works 2>/dev/null'), 'setpriv, as root');
}
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script('<?php echo "ran";'))->mayLog();
chmod("{$script->scratch->path}/out", 0555);
if (is_writable("{$script->scratch->path}/out")) {
    // Root ignores permissions until it gives up this capability.
    $script->under('setpriv', '--bounding-set=-dac_override');
}
$run = $script->run();
Check::logged('the cause and the fix', $run, 'profiler.output_dir', 'permission denied');
echo $run->outcome->stdout, ', ', $run->profile('tmp')->header['cmd'], "\n";
?>
--EXPECT--
ok: the cause and the fix
ran, main.php
