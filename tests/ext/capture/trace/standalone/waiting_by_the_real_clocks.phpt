--TEST--
Sleep is waiting, and a busy loop has the processor time that the system counts for it
--SKIPIF--
<?php

require __DIR__ . '/../../../../support/autoload.inc';

Support\Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Check, Report, Script};

require __DIR__ . '/../../../../support/autoload.inc';

// On a busy machine the loop waits too, so it is held against getrusage() and not against its wall time.
$script = (new Script(<<<'PHP'
<?php
function used_ns() {
    $usage = getrusage();
    return 1000 * (1e6 * ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) + $usage['ru_utime.tv_usec']
        + $usage['ru_stime.tv_usec']);
}
function busy() { for ($i = 0; $i < 1000000; $i++); }
usleep(80000);
$start = used_ns();
do { busy(); } while (used_ns() - $start < 1e8);
echo used_ns() - $start;
PHP))->withoutComparison()->ini(['profiler.format' => 'phpprof']);

foreach (['auto', 'monotonic'] as $clock) {
    $run = $script->ini(['profiler.clock' => $clock])->run();
    $rows = array_column(Report::json('top', $run->path())['functions'], null, 'name');
    unlink($run->path());
    // The two are rounded apart, each to 10 ns.
    Check::between("$clock: sleep", 0.95, 1.000001, $rows['php::usleep']['self_wait_ns'] / $rows['php::usleep']['self_time_ns']);
    Check::between("$clock: the loop", 0.95, 1.05, $rows['busy']['self_cpu_ns'] / (float) $run->outcome->stdout);
}
?>
--EXPECT--
ok: auto: sleep
ok: auto: the loop
ok: monotonic: sleep
ok: monotonic: the loop
