--TEST--
profiler_status(), phpinfo() and profiler.log give the same reason for having a file or none
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    [[], [], ''],
    [['profiler.mode' => 'off'], [], ''],
    [['profiler.mode' => 'off'], [], 'putenv("PROFILER_MODE=profile"); profiler_start();'],
    [['profiler.start_with_request' => 'no'], ['XDEBUG_TRIGGER' => '1'], ''],
    [['profiler.start_with_request' => 'no'], [], 'profiler_start();'],
    [['profiler.start_with_request' => 'trigger'], [], ''],
    [['profiler.start_with_request' => 'trigger'], ['XDEBUG_TRIGGER' => '1'], ''],
    [['profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame'], ['XDEBUG_TRIGGER' => '1'], ''],
    [['profiler.request_share' => 0], [], ''],
    [['profiler.request_share' => 1], [], ''],
    [['profiler.max_files' => 1], [], 'profiler_stop(); profiler_start();'],
    [['profiler.output_dir' => 'missing'], ['TMPDIR' => '/dev/null'], ''],
    [['profiler.slower_than_ms' => 1], [], 'profiler_stop();'],
    [[], [], 'rmdir("tmp"); rename("out", "moved"); profiler_stop();'],
    [[], [], 'profiler_stop();'],
];
foreach ($cases as [$ini, $env, $code]) {
    $script = Script::withFakeClock("<?php $code" . <<<'PHP'
    ob_start();
    phpinfo(INFO_MODULES);
    preg_match('/^This request => (.*)/m', ob_get_clean(), $row);
    $lines = file('log', FILE_IGNORE_NEW_LINES);
    ['reason' => $reason, 'recording' => $recording] = profiler_status();
    echo $recording ? 'recording' : 'idle', ", $reason\n";
    echo $row[1] === $reason ? '' : "but phpinfo() says $row[1]\n";
    echo str_ends_with(end($lines), "main.php: $reason") ? '' : 'but the log says ' . end($lines) . "\n";
    PHP);
    $script->ini($ini + ['profiler.log' => "{$script->scratch->path}/log", 'profiler.output_name' => 'file'])->env($env);
    echo $script->scratch->strip($script->withoutComparison()->mayLog()->run()->outcome->stdout);
}
?>
--EXPECT--
recording, started by profiler.start_with_request
idle, not profiled: profiler.mode is off
idle, not profiled: the mode is off; PROFILER_MODE counts only if it is valid and set before PHP starts
idle, not profiled: profiler.start_with_request is no, and profiler_start() has not been called
recording, started by profiler_start()
idle, not profiled: profiler.start_with_request is trigger, and there is no XDEBUG_TRIGGER
recording, started by XDEBUG_TRIGGER in the environment
idle, not profiled: XDEBUG_TRIGGER in the environment does not match profiler.trigger_value
idle, not profiled: not drawn for profiler.request_share
recording, started by profiler.request_share
idle, not profiled: out has reached profiler.max_files
idle, not profiled: cannot write to missing: the folder does not exist; create it or change profiler.output_dir. There is no profile
idle, not written: not slower than profiler.slower_than_ms
idle, not written: cannot write to out: the folder does not exist; create it or change profiler.output_dir. There is no profile
idle, wrote out/file
