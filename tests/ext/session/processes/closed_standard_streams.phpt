--TEST--
A program that has closed its standard streams gets their descriptors back
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
fclose(STDIN); fclose(STDOUT); fclose(STDERR);
profiler_start();
$missed = 0;
for ($end = hrtime(true) + 2e8; hrtime(true) < $end;) {
    $files = [fopen('/dev/null', 'r'), fopen('/dev/null', 'r'), fopen('/dev/null', 'r')];
    $missed += array_map(fn ($fd) => @readlink("/proc/self/fd/$fd"), [0, 1, 2]) !== array_fill(0, 3, '/dev/null');
    $files = null;
    usleep(20);
}
file_put_contents('missed', $missed);
PHP;
$sampled = ['profiler.mode' => 'sample', 'profiler.sample_clock' => 'cpu', 'profiler.sample_interval_us' => 50];
foreach (['profile' => [], 'sample' => $sampled] as $mode => $ini) {
    $script = (new Script($code))->ini($ini + ['profiler.start_with_request' => 'no'])->withoutComparison();
    $run = $script->run();
    echo "$mode: ", file_get_contents("{$script->scratch->path}/missed"), ' missed, ', count($run->profiles()), " profile\n";
}
?>
--EXPECT--
profile: 0 missed, 1 profile
sample: 0 missed, 1 profile
