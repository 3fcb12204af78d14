--TEST--
convert makes of a phpprof file the bytes that the extension writes in each other format
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::tool()), 'the path of the tool');
Skip::unlessExtensions('posix', 'pcntl');
Skip::unlessPhpHeap();
Skip::unlessLinux();
?>
--FILE--
<?php

use Support\{Conversions, Script};

require __DIR__ . '/../support/autoload.inc';

const PROGRAM = <<<'PHP'
<?php
function tag($what) { $GLOBALS['kept'][] = str_repeat($what, 40); }
function left($depth) { if ($depth) { left($depth - 1); right($depth - 1); } }
function right($depth) { if ($depth) { left($depth - 1); right($depth - 1); } else { tag('leaf'); } }
function deep($depth) { $depth ? deep($depth - 1) : tag("a\0b;<\xff\n"); }
function work($name) {
    profiler_label("job\0", "$name: \xff\n");
    foreach ([fn () => left(10), fn () => deep(300)] as $twin) { call_user_func($twin); }
    (new class { function run($name) { profiler_span($name, fn () => eval('tag("evaluated");')); } })->run($name);
    (new Fiber(fn () => tag($name)))->start();
    for ($end = hrtime(true) + 2e7; hrtime(true) < $end;) { usleep(500); }
}

PHP;

const SEVERAL = 'foreach (["a", "b", "c"] as $name) { profiler_start(); $name === "b" ? tag($name) : work($name); profiler_stop(); }';
const SNAPSHOT = 'work("a"); posix_kill(getmypid(), SIGUSR2); while (count(glob("out/*")) < 7) { usleep(1000); } work("b");';
$details = ['profiler.detail_functions' => 'tag'];

$cases = [
    'traced' => ['work("a");', []],
    'details' => ['work("a");', $details],
    'too many details' => ['work("a");', $details + ['profiler.detail_limit' => 2]],
    'shortened' => ['work("a");', $details + ['profiler.path_memory' => '64K']],
    'an exception' => ['work("a"); throw new LogicException();', []],
    'a fatal signal' => ['work("a"); posix_kill(getmypid(), SIGTERM); sleep(9);', []],
    'several recordings' => [SEVERAL, $details + ['profiler.start_with_request' => 'no']],
    'a snapshot' => [SNAPSHOT, $details + ['profiler.snapshot_signal' => 'USR2']],
    'sampled' => ['work("a");', $details + ['profiler.mode' => 'sample']],
    'memory' => ['work("a");', ['profiler.mode' => 'memory']],
    'shortened memory' => ['work("a");', ['profiler.mode' => 'memory', 'profiler.path_memory' => '64K']],
    'sampled memory' => ['work("a");', ['profiler.mode' => 'memory', 'profiler.memory_sample_bytes' => 4096]],
];
foreach ($cases as $name => [$code, $settings]) {
    $script = (new Script(PROGRAM . $code))->ini($settings + ['profiler.format' => Conversions::FORMATS]);
    $script->withoutComparison()->run();
    echo "$name: ", Conversions::check("{$script->scratch->path}/out");
}
?>
--EXPECT--
traced: 1 recorded, 6 formats, the same
details: 1 recorded, 6 formats, the same
too many details: 1 recorded, 6 formats, the same
shortened: 1 recorded, 6 formats, the same
an exception: 1 recorded, 6 formats, the same
a fatal signal: 1 recorded, 6 formats, the same
several recordings: 3 recorded, 6 formats, the same
a snapshot: 2 recorded, 6 formats, the same
sampled: 1 recorded, 6 formats, the same
memory: 1 recorded, 6 formats, the same
shortened memory: 1 recorded, 6 formats, the same
sampled memory: 1 recorded, 6 formats, the same
