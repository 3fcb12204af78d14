--TEST--
PROFILER_MODE overrides profiler.mode, unless it is empty
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach ([['off', 'profile'], ['profile', 'off'], ['profile', '']] as [$setting, $variable]) {
    $run = (new Script('<?php'))->ini(['profiler.mode' => $setting])->env(['PROFILER_MODE' => $variable])->run();
    echo "profiler.mode=$setting PROFILER_MODE=$variable: ", count($run->files()), "\n";
}
?>
--EXPECT--
profiler.mode=off PROFILER_MODE=profile: 1
profiler.mode=profile PROFILER_MODE=off: 0
profiler.mode=profile PROFILER_MODE=: 1
