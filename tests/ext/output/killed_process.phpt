--TEST--
A process that is killed leaves no file, and an earlier one stays whole
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script('<?php echo "ready"; fgets(STDIN);'))->ini(['profiler.output_name' => 'latest']);
$script->file('out/latest', 'earlier');
$process = $script->start();
$process->waitForOutput('ready');
$process->signal(9);
$run = $script->finish($process);
echo $run->outcome->ending(), "\n", implode(' ', $run->files()), ': ', file_get_contents($run->path()), "\n";
?>
--EXPECT--
signal 9
latest: earlier
