--TEST--
xdebug.mode and XDEBUG_MODE count only with profiler.xdebug_settings, and below the profiler's own
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$on = ['profiler.xdebug_settings' => 1];
$cases = [
    'not asked for' => [['xdebug.mode' => 'profile'], ['XDEBUG_MODE' => 'profile']],
    'no mode' => [$on, []],
    'the setting' => [$on + ['xdebug.mode' => 'profile'], []],
    'in a list' => [$on + ['xdebug.mode' => '"develop, profile,trace"'], []],
    'not in the list' => [$on + ['xdebug.mode' => 'develop,trace'], []],
    'cut short' => [$on + ['xdebug.mode' => 'prof'], []],
    'mistyped' => [$on + ['xdebug.mode' => 'profile,traces'], []],
    'the variable is mistyped' => [$on + ['xdebug.mode' => 'profile'], ['XDEBUG_MODE' => 'profiler']],
    'the variable' => [$on + ['xdebug.mode' => 'off'], ['XDEBUG_MODE' => 'coverage,profile']],
    'the variable says off' => [$on + ['xdebug.mode' => 'profile'], ['XDEBUG_MODE' => 'off']],
    'profiler.mode says off' => [$on + ['profiler.mode' => 'off'], ['XDEBUG_MODE' => 'profile']],
    'profiler.mode says profile' => [$on + ['profiler.mode' => 'profile'], ['XDEBUG_MODE' => 'off']],
    'PROFILER_MODE says off' => [$on + ['xdebug.mode' => 'profile'], ['PROFILER_MODE' => 'off']],
];
foreach ($cases as $case => [$ini, $env]) {
    $run = (new Script('<?php echo profiler_status()["mode"];'))->ini($ini + ['profiler.mode' => null])->env($env)->withoutComparison()->mayLog()->run();
    echo "$case: {$run->outcome->stdout}, ", count($run->profiles()), "\n", $run->outcome->stderr;
}
?>
--EXPECT--
not asked for: off, 0
no mode: off, 0
the setting: profile, 1
in a list: profile, 1
not in the list: off, 0
cut short: profile, 1
mistyped: off, 0
profiler: xdebug.mode=profile,traces is ignored: Xdebug has no such mode; use profile or off
the variable is mistyped: profile, 1
profiler: XDEBUG_MODE=profiler is ignored: Xdebug has no such mode; use profile or off
the variable: profile, 1
the variable says off: off, 0
profiler.mode says off: off, 0
profiler.mode says profile: profile, 1
PROFILER_MODE says off: off, 0
