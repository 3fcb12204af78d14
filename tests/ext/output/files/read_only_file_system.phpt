--TEST--
A read-only file system gets one log line, and the temporary folder is used
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(
    (bool) shell_exec('unshare -rm mount -t tmpfs none ' . escapeshellarg(__DIR__) . ' 2>/dev/null && echo works'),
    'permission to mount in a namespace of its own',
);
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock('<?php profiler_advance_clock(10); echo "ran";')
    ->under('unshare', '-rm', '/bin/sh', '-c', 'mount -t tmpfs -o ro none out && exec "$@"', 'sh')
    ->mayLog()
    ->run();
Check::logged('the cause and the fix', $run, 'read-only', 'profiler.output_dir', 'The profile goes to tmp/');
echo $run->report('tmp');
?>
--EXPECT--
ok: the cause and the fix
status 0, printed: ran
  Ended: normally
    total 10
