--TEST--
Checkpoints are whole, keep their recording's id, and never replace a finished profile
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

$script = new Script(<<<'PHP'
<?php
function work($n) { return $n ? work($n - 1) + work($n - 1) : 1; }
function job() {
    profiler_start();
    for ($seen = []; count($seen) < 2; clearstatcache()) {
        work(8);
        if ($text = @file_get_contents(profiler_filename())) { $seen[md5($text)] = $text; }
    }
    for ($until = hrtime(true) + rand(0, 10_000_000); hrtime(true) < $until;) { work(4); }
    $name = basename(profiler_stop());
    file_put_contents("seen/$name", end($seen));
}
for ($i = 0; $i < 10; $i++) { job(); }
if (pcntl_fork()) { pcntl_wait($status); } else { job(); }
PHP);
// In the child, LeakSanitizer complains that it cannot suspend the parent's thread.
$script->env(['LSAN_OPTIONS' => 'detect_leaks=0']);
$script->scratch->folder('seen');
$run = $script->ini(['profiler.start_with_request' => 'no', 'profiler.checkpoint_seconds' => 0.005])->withoutComparison()->run();
Check::same('one file each', [11, $run->files('seen')], [count($run->files()), $run->files()]);
foreach ($run->profiles() as $name => $last) {
    $earlier = $run->profile('seen', $name)->descriptions;
    $outcomes[] = "$earlier[Ended], then {$last->descriptions['Ended']}"
        . ($earlier['Recording'] === $last->descriptions['Recording'] ? '' : ' under another id');
}
echo implode("\n", array_unique($outcomes)), "\n";
?>
--EXPECT--
ok: one file each
not yet, or by a kill; this is a partial profile, then profiler_stop()
