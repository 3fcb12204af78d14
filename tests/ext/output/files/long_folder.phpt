--TEST--
An output_dir too long for the system gets one log line, and the temporary folder is used
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['one long part' => str_repeat('x', 300), 'many parts' => str_repeat('x/', 3000)] as $label => $folder) {
    $run = Script::withFakeClock('<?php profiler_advance_clock(10);')
        ->ini(['profiler.output_dir' => $folder])
        ->mayLog()
        ->run();
    Check::logged($label, $run, 'too long', 'profiler.output_dir', 'The profile goes to tmp/');
    echo $run->report('tmp');
}
?>
--EXPECT--
ok: one long part
status 0
  Ended: normally
    total 10
ok: many parts
status 0
  Ended: normally
    total 10
