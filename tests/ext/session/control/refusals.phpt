--TEST--
`stack` and `attach` name the cause when they cannot do their work
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Process, Scratch, Script};

require __DIR__ . '/../../../support/autoload.inc';

function started(array $settings): Process
{
    $script = new Script('<?php function work() { echo "ready"; while (true) { usleep(1000); } } work();');
    $process = $script->ini($settings + Live::SETTINGS)->start();
    $process->waitForOutput('ready');
    return $process;
}

$file = (new Scratch())->path . '/attached';
echo Live::refusal('stack', 999999999), Live::refusal('stack', 'php'), Live::refusal('stack');
echo Live::refusal('stack', started(['profiler.control' => 0])->pid);
echo Live::refusal('attach', started(['profiler.mode' => 'off'])->pid, '-o', $file);
echo Live::refusal('attach', started(['profiler.start_with_request' => 'yes'])->pid, '-o', $file);
echo Live::refusal('attach', started(['profiler.each_call' => 'work'])->pid, '-o', $file);

$process = started(['profiler.mode' => 'sample']);
echo Live::refusal('attach', $process->pid, '--mode', 'profile', '-o', $file);
echo Live::refusal('attach', $process->pid), Live::refusal('attach', $process->pid, '--seconds', 0, '-o', $file);
$process->signal(SIGSTOP);
$process->waitUntil(
    fn () => !preg_grep('/\) [^T]/', array_map('file_get_contents', glob("/proc/$process->pid/task/*/stat"))),
    'stopping',
);
echo Live::refusal('stack', $process->pid);
var_dump(file_exists($file));
?>
--EXPECTF--
status 2: php-profiler: there is no process N
status 2: php-profiler: 'php' is not the id of a process
status 2: php-profiler: stack takes the id of one process; see php-profiler stack --help
status 2: php-profiler: process N does not listen: it needs the extension and profiler.control=1, and a server's worker listens only from its first request
status 2: php-profiler: process N can record nothing, because it has profiler.mode=off
status 2: php-profiler: process N is being recorded already; profiler.start_with_request=no would leave it free. The file is %s/out/cachegrind.out.N
status 2: php-profiler: process N is being recorded already, because of profiler.each_call. The job is work
status 2: php-profiler: process N does not list that mode: it has profiler.mode=sample
status 2: php-profiler: attach needs a file to write to; name it with -o
status 2: php-profiler: --seconds takes a number above 0 and up to 86400, not '0'
status 2: php-profiler: process N does not answer; it may be stopped, or out of descriptors
bool(false)
