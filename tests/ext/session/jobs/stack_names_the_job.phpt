--TEST--
`stack` names the job under way, though it is not recorded
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php function work($job) { echo "in"; fgets(STDIN); } work(new ArrayObject()); echo " out"; fgets(STDIN);');
$process = $script->ini(['profiler.each_call' => 'work:job', 'profiler.request_share' => 0] + Live::SETTINGS)->start();
foreach (['in', 'out'] as $step) {
    $process->waitForOutput($step);
    [$stack] = Live::stacks($process->pid);
    echo $script->scratch->strip("$stack[activity] $stack[name]\n");
    $process->send("\n");
}
$script->finish($process);
?>
--EXPECT--
job ArrayObject
script main.php
