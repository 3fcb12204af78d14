--TEST--
An explicit name replaces an earlier run's file
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../support/autoload.inc';

$script = Script::withFakeClock('<?php profiler_advance_clock((int) getenv("NS"));')->ini(['profiler.output_name' => 'latest']);
foreach (['123450', '10'] as $ns) {
    $run = $script->env(['NS' => $ns])->run();
    echo implode(' ', $run->files()), ': ', $run->profile()->totalNs(), "\n";
}
?>
--EXPECT--
latest: 123450
latest: 10
