--TEST--
After SIGKILL the last checkpoint is left in each format, marked as partial
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['profile', 'sample', 'memory'] as $mode) {
    $script = new Script('<?php function stuck() { $kept = str_repeat("x", 1000 * $GLOBALS["argc"]); fgets(STDIN); } stuck();');
    $process = $script
        ->ini(['profiler.mode' => $mode, 'profiler.checkpoint_seconds' => 0.02, 'profiler.format' => 'cachegrind,folded'])
        ->start();
    $path = "{$script->scratch->path}/out/folded.out.$process->pid";
    $process->waitUntil(fn () => str_contains((string) @file_get_contents($path), 'stuck'), 'a checkpoint');
    $process->signal(SIGKILL);
    $run = $script->finish($process);
    // The kill may fall between a checkpoint's hidden name and its real one.
    $names = str_replace("$process->pid", 'N', preg_grep('/^\./', $run->files(), PREG_GREP_INVERT));
    $profile = $run->profile('out', "cachegrind.out.$process->pid");
    echo "$mode: ", implode(' ', $names), ": {$profile->descriptions['Ended']}\n";
    Check::same('the call under way', true, isset($profile->functions['stuck']));
}
?>
--EXPECT--
profile: cachegrind.out.N folded.out.N: not yet, or by a kill; this is a partial profile
ok: the call under way
sample: cachegrind.out.N folded.out.N: not yet, or by a kill; this is a partial profile
ok: the call under way
memory: cachegrind.out.N folded.out.N: not yet, or by a kill; this is a partial profile
ok: the call under way
