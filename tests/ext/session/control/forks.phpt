--TEST--
The child of a fork has a socket of its own, and keeps neither its parent's nor its attachment
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function child() { echo ' child ', getmypid(), ' ', json_encode(profiler_status()['recording']), '.'; fgets(STDIN); }
echo 'ready';
while (!profiler_status()['recording']) { usleep(1000); }
if (!pcntl_fork()) { child(); }
PHP);
// In the child, LeakSanitizer complains that it cannot suspend the parent's thread.
$script->env(['LSAN_OPTIONS' => 'detect_leaks=0']);
$process = $script->ini(Live::SETTINGS)->start();
$process->waitForOutput('ready');
echo isset(Live::attach($process->pid, 'profile', 60)->functions['child']) ? 'with' : 'without', " the child\n";
$process->waitForEnd();
while (!preg_match('/child (\d+) (\w+)\./', $process->stdout(), $child)) {
    usleep(1000);
}
echo "recording: $child[2]; the parent's sockets: ", count(Live::sockets($process->pid)), "\n";
echo implode(' ', array_slice(Live::frames((int) $child[1]), -2)), "\n";
$script->finish($process);
?>
--EXPECT--
without the child
recording: false; the parent's sockets: 0
child {main}
