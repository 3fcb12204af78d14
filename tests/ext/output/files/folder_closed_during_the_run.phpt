--TEST--
A folder that becomes read-only gets one log line, and the temporary folder is used
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('posix');
if (posix_geteuid() === 0) {
    Skip::unless((bool) shell_exec('setpriv --bounding-set=-dac_override echo works 2>/dev/null'), 'setpriv, as root');
}
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php profiler_advance_clock(10); chmod("out", 0555); echo "ran";')->mayLog();
// Root ignores permissions until it gives up this capability.
$limit = posix_geteuid() === 0 ? 'setpriv --bounding-set=-dac_override' : '';
$run = $script->under('/bin/sh', '-c', "chmod 755 out; exec $limit \"\$@\"", 'sh')->run();
Check::logged('the cause and the fix', $run, 'permission denied', 'profiler.output_dir', 'The profile goes to tmp/');
Check::same('nothing is left there', [], $run->files());
echo $run->report('tmp');
?>
--EXPECT--
ok: the cause and the fix
ok: nothing is left there
status 0, printed: ran
  Ended: normally
    total 10
