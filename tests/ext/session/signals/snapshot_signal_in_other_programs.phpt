--TEST--
Programs that a profiled script starts do not inherit a blocked snapshot signal
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$starters = [
    'proc_open' => 'proc_close(proc_open(["grep", "SigBlk", "/proc/self/status"], [], $pipes));',
    'passthru' => 'passthru("exec grep SigBlk /proc/self/status");',
    'pcntl_exec' => 'pcntl_exec("/usr/bin/env", ["grep", "SigBlk", "/proc/self/status"]);',
];
foreach ($starters as $label => $code) {
    $run = (new Script("<?php $code"))->ini(['profiler.snapshot_signal' => 'USR2'])->run();
    echo "$label: ", strtr($run->outcome->stdout, "\t", ' ');
}
?>
--EXPECT--
proc_open: SigBlk: 0000000000000000
passthru: SigBlk: 0000000000000000
pcntl_exec: SigBlk: 0000000000000000
