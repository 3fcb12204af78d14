--TEST--
A vanished folder costs one log line, under a signal too, and never changes how the program ends
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'replaced by a new one' => ['rmdir("out"); mkdir("out");', 'out', null],
    'gone at a signal' => ['rmdir("out"); posix_kill(getmypid(), SIGTERM);', 'tmp', 'The profile goes to tmp/'],
    'temporary folder gone too' => ['rmdir("out"); rmdir("tmp"); exit(3);', null, 'There is no profile'],
];
foreach ($cases as $label => [$code, $folder, $outcome]) {
    $script = Script::withFakeClock("<?php profiler_advance_clock(10); $code")->afterShell('mkdir -p out tmp');
    $run = ($outcome ? $script->mayLog() : $script)->run();
    echo "$label: ", $folder ? $run->report($folder) : "{$run->outcome->ending()}\n";
    if ($outcome) {
        Check::logged('the cause and the outcome', $run, 'does not exist', $outcome);
    }
}
?>
--EXPECT--
replaced by a new one: status 0
  Ended: normally
    total 10
gone at a signal: signal 15
  Ended: signal SIGTERM
    total 10
ok: the cause and the outcome
temporary folder gone too: status 3
ok: the cause and the outcome
