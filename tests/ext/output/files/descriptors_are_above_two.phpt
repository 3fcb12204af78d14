--TEST--
No file of the profiler's gets descriptor 0, 1 or 2, even for a moment
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessStrace();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
fclose(STDIN); fclose(STDOUT); fclose(STDERR);
is_file('closed');
profiler_start();
profiler_status();
posix_kill(getmypid(), SIGWINCH);
for ($i = 0; $i < 100; $i++) { md5(str_repeat('x', 10000)); usleep(100); }
profiler_stop();
if ($child = pcntl_fork()) { pcntl_wait($status); @unlink("/tmp/perf-$child.map"); }
@unlink('/tmp/perf-' . getmypid() . '.map');
PHP;
$expected = ['sample' => ['thread-self/stat', 'mountinfo', 'O_TMPFILE', 'O_APPEND'], 'native' => ['/tmp/perf-']];
foreach ($expected as $mode => $files) {
    $script = (new Script($code))->under('strace', '-f', '-o', 'calls', '-e', 'trace=%file')->withoutComparison();
    $script->ini(['profiler.mode' => $mode, 'profiler.start_with_request' => 'no', 'profiler.sample_clock' => 'cpu'])
        ->ini(['profiler.log' => "{$script->scratch->path}/log", 'profiler.max_files' => 9, 'profiler.snapshot_signal' => 'WINCH'])
        ->run();
    $calls = explode("\n", strstr(file_get_contents("{$script->scratch->path}/calls"), 'closed"'));
    // A path-only descriptor of the root keeps each closed stream's place while a file is opened.
    $opened = preg_grep('~ open(at)?\((?!(AT_FDCWD, )?"/", \S*O_PATH)~', $calls);
    Check::same("$mode opens its files", $files, array_filter($files, fn ($file) => preg_grep("~$file~", $opened)));
    Check::same('none in a stream\'s place', [], preg_grep('/ = [012]$/', $opened));
}
?>
--EXPECT--
ok: sample opens its files
ok: none in a stream's place
ok: native opens its files
ok: none in a stream's place
