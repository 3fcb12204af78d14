--TEST--
A log at the file size limit, or a pipe that nobody reads, is reported and harms nothing
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = ['File too large' => 'head -c 65536 /dev/zero >log; ulimit -f 32', 'No such device' => 'mkfifo log'];
foreach ($cases as $cause => $setup) {
    $script = (new Script('<?php echo "ran";'))->afterShell("rm -f log; $setup")->withoutComparison()->mayLog();
    $run = $script->ini(['profiler.log' => "{$script->scratch->path}/log"])->run();
    echo "{$run->outcome->stdout}, {$run->outcome->ending()}, {$run->profile()->descriptions['Ended']}\n";
    Check::logged($cause, $run, 'profiler.log', $cause);
}
?>
--EXPECT--
ran, status 0, normally
ok: File too large
ran, status 0, normally
ok: No such device
