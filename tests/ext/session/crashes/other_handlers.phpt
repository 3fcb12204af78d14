--TEST--
The program's own handler, or a sanitizer's, still gets the signal
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach (['SIG_IGN', 'fn ($signal, $info) => print "handled $signal"'] as $handler) {
    $run = (new Script(<<<PHP
    <?php
    pcntl_signal(SIGABRT, $handler);
    profiler_start();
    posix_kill(getmypid(), SIGABRT);
    pcntl_signal_dispatch();
    PHP))->ini(['profiler.start_with_request' => 'no'])->run();
    echo "{$run->outcome->ending()}, {$run->outcome->stdout}: {$run->profile()->descriptions['Ended']}";
    echo isset($run->profile()->descriptions['Stack']) ? ' with a stack' : '', "\n";
}

// Under a sanitizer this ends in its report, which must not count as the test's own.
$script = new Script('<?php posix_kill(getmypid(), SIGSEGV);');
$options = "log_path={$script->scratch->folder('reports')}/report";
$run = $script->afterShell('ulimit -c 0; exec 2>/dev/null')
    ->env(['ASAN_OPTIONS' => $options, 'UBSAN_OPTIONS' => $options, 'TSAN_OPTIONS' => $options])
    ->run();
echo $run->profile()->descriptions['Ended'], "\n";
var_dump(count($run->files('reports')) === (getenv('SKIP_ASAN') ? 2 : 0));
?>
--EXPECT--
status 0, : normally
status 0, handled 6: normally
signal SIGSEGV
bool(true)
