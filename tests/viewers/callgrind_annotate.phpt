--TEST--
callgrind_annotate reads the same self and inclusive costs as we do
--SKIPIF--
<?php

use Support\{ParserProgram, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unlessProgram('callgrind_annotate');
Skip::unless(ParserProgram::isAvailable(), 'PHP-Parser');
?>
--FILE--
<?php

use Support\{Cachegrind, CallgrindAnnotate, Check, ParserProgram, Script};

require __DIR__ . '/../support/autoload.inc';

$awkward = Script::withFakeClock(<<<'PHP'
<?php
function down($n) { profiler_advance_clock(100); $GLOBALS['kept'][] = "n$n"; if ($n > 1) { down($n - 1); } }
function a($n) { profiler_advance_clock(200); if ($n > 1) { b($n - 1); } }
function b($n) { profiler_advance_clock(3000); down(2); if ($n > 1) { array_map('a', [$n - 1]); } }
function produce() { profiler_advance_clock(40); yield; profiler_advance_clock(50); }
down(5); a(6); b(3);
foreach (produce() as $value) { profiler_advance_clock(60); }
$fiber = new Fiber(function () { a(2); Fiber::suspend(); b(2); });
$fiber->start(); $fiber->resume();
(fn () => profiler_advance_clock(70))(); (fn () => profiler_advance_clock(80))(); (new class { function run() { profiler_advance_clock(90); } })->run();
eval('profiler_advance_clock(110);');
eval('profiler_advance_clock(120);');
include "odd (1) \n\"<é\xff>\".php";
register_shutdown_function('down', 2);
PHP)->file("odd (1) \n\"<é\xff>\".php", '<?php (fn () => profiler_advance_clock(130))();');

foreach (['awkward' => $awkward, 'real' => ParserProgram::script()] as $label => $script) {
    $path = $script->run()->path();
    foreach (['self', 'inclusive'] as $kind) {
        $ours = [];
        foreach (Cachegrind::read($path)->functions as $function) {
            $ours["$function->file:$function->name"] = array_values($function->$kind);
        }
        ksort($ours, SORT_STRING);
        Check::same(
            "$label program, $kind",
            array_filter($ours, array_sum(...)),
            CallgrindAnnotate::costs($path, $kind === 'inclusive'),
        );
    }
}
?>
--EXPECT--
ok: awkward program, self
ok: awkward program, inclusive
ok: real program, self
ok: real program, inclusive
