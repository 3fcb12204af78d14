--TEST--
Each format gets a file whose name starts with no other's, and the program is told of the first
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    ['pprof', null],
    ['folded, Speedscope ,pprof,cachegrind,folded', null],
    ['webgrind,pprof', null],
    ['webgrind,cachegrind', null],
    ['cachegrind,folded', 'cachegrind.out.latest'],
    ['folded,cachegrind', 'cachegrind.out.latest'],
    ['pprof,folded', 'run.pb.gz'],
    ['cachegrind,folded', 'f'],
];
foreach ($cases as [$formats, $name]) {
    $run = (new Script('<?php echo basename(profiler_filename()), " ", basename(profiler_stop());'))
        ->ini(['profiler.format' => $formats, 'profiler.output_name' => $name])
        ->withoutComparison()
        ->run();
    [$planned, $written] = explode(' ', $run->outcome->stdout);
    $files = array_map(fn ($file) => $file === $planned && $file === $written ? "[$file]" : $file, $run->files());
    echo str_replace((string) $run->outcome->pid, 'PID', implode(' ', $files)), "\n";
}
?>
--EXPECT--
[pprof.out.PID.gz]
cachegrind.out.PID [folded.out.PID] pprof.out.PID.gz speedscope.out.PID
[cachegrind.out.PID] pprof.out.PID.gz
cachegrind.out.PID [webgrind.out.PID]
[cachegrind.out.latest] folded.out.latest
also.cachegrind.out.latest [cachegrind.out.latest]
folded.run.pb [run.pb.gz]
also.folded.f [f]
