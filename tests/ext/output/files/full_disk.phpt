--TEST--
A full disk gets one log line and keeps no part of a file, and the temporary folder is used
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

// The mount ends with its namespace, so the folder is listed from inside.
$mount = 'mount -t tmpfs -o size=4k none out && head -c 4096 /dev/zero >out/filler && "$@"; echo " $?"; ls -A out';
$run = Script::withFakeClock('<?php profiler_advance_clock(10); echo "ran"; exit(3);')
    ->under('unshare', '-rm', '/bin/sh', '-c', $mount, 'sh')
    ->mayLog()
    ->run();
Check::logged('the cause and the fix', $run, 'the disk is full', 'profiler.output_dir', 'The profile goes to tmp/');
echo $run->report('tmp');
?>
--EXPECT--
ok: the cause and the fix
status 0, printed: ran 3 filler
  Ended: exit with status 3
    total 10
