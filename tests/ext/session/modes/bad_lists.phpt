--TEST--
A list of modes with an unknown one, or with one that stands alone, is refused
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach (['sample,porfile', 'sample,', 'sample,native', 'off,profile'] as $list) {
    $run = (new Script('<?php'))->ini(['profiler.mode' => "\"$list\""])->mayLog()->run();
    echo count($run->files()), ' files: ', $run->log()[0], "\n";
}
?>
--EXPECT--
0 files: profiler: profiler.mode=sample,porfile is ignored: use off, profile, sample, memory or native
0 files: profiler: profiler.mode=sample, is ignored: use off, profile, sample, memory or native
0 files: profiler: profiler.mode=sample,native is ignored: only profile, sample and memory can be listed together
0 files: profiler: profiler.mode=off,profile is ignored: only profile, sample and memory can be listed together
