--TEST--
With profiler.heap_snapshot_on_oom, reaching memory_limit leaves a snapshot that names the holder
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessPhpHeap();
?>
--FILE--
<?php

use Support\{Check, HeapSnapshot, Script};

require __DIR__ . '/../../../support/autoload.inc';

function exhaust(string $container, string $add, array $ini): Support\Run
{
    $code = "<?php function work() { \$all = $container; for (\$i = 0;; \$i++) { $add; } } work();";
    $ini += ['memory_limit' => '4M', 'profiler.mode' => 'off', 'log_errors' => 0];
    $script = (new Script($code))->ini($ini)->mayLog();
    // A debug build's message names the C file that asked for the block.
    return (PHP_DEBUG ? $script->withoutComparison() : $script)->run();
}

foreach (
    [
        ['[]', '$all[] = str_repeat("x", 100 + $i % 2)', 'off'],
        ['[]', '$all["key $i"] = new DateTime()', 'memory'],
        ['new SplObjectStorage()', '$all[new stdClass()] = $i', 'profile'],
        ['new SplQueue()', '$all->push(new SplQueue())', 'sample'],
        // This one can only run out within the built-in, whose $this is the same queue.
        ['new SplQueue()', '$all->push($i)', 'off'],
    ] as [$container, $add, $mode]
) {
    $run = exhaust($container, $add, ['profiler.heap_snapshot_on_oom' => 1, 'profiler.mode' => $mode]);
    Check::logged("$mode: the log has its path", $run, 'memory_limit', 'php-profiler heap ');
    $answer = HeapSnapshot::answer(trim(strstr($run->outcome->stderr, '/')));
    echo $answer['holders'][0]['path'], $answer['at_memory_limit'] ? ' at the limit' : '', "\n";
}
Check::same('by default there is none', [], exhaust('[]', '$all[] = [$i]', [])->files());
?>
--EXPECT--
ok: off: the log has its path
work()::$all[*] at the limit
ok: memory: the log has its path
work()::$all[*] at the limit
ok: profile: the log has its path
work()::$all[*] at the limit
ok: sample: the log has its path
work()::$all[*] at the limit
ok: off: the log has its path
work()::$all at the limit
ok: by default there is none
