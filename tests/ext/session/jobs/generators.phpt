--TEST--
A generator is one job from its first step to its last, without the time between them
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

show_jobs(run_jobs('steps:name', <<<'PHP'
function inner() { spend(10); yield; spend(10); }
function steps($name, $ns) { spend($ns); yield; spend($ns); yield from inner(); $name === 'throws' && throw new Error(); }
foreach (steps('whole', 100) as $index => $_) { static $first = true; $first && spend(100_000); $first = false; }
steps('dropped', 300)->current();
try { iterator_to_array(steps('throws', 200)); } catch (Error) {}
$kept = steps('unfinished', 500);
$kept->current();
steps('overlapping', 600)->current();
PHP));
?>
--EXPECT--
220 ns, whole: normally
300 ns, dropped: the call was abandoned
420 ns, throws: the call threw Error
500 ns, unfinished: the call was abandoned
profiler: profiler.each_call: a suspended call was being recorded, so 1 that began meanwhile got no profile
