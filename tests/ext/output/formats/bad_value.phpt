--TEST--
A list with an unknown format is logged, and the default stands
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['dot', 'pprof,flame', 'pprof,', 'pprof folded'] as $value) {
    $run = (new Script('<?php '))->ini(['profiler.format' => $value])->mayLog()->run();
    Check::logged($value, $run, "profiler.format=$value is ignored", 'trace or xhprof');
    Check::same('file', ["cachegrind.out.{$run->outcome->pid}"], $run->files());
}
?>
--EXPECT--
ok: dot
ok: file
ok: pprof,flame
ok: file
ok: pprof,
ok: file
ok: pprof folded
ok: file
