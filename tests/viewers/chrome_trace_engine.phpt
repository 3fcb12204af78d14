--TEST--
The trace engine of Chrome's DevTools builds the true tree from a file of trace events
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\Skip::unless((bool) getenv('PROFILER_TEST_VIEWERS'), 'the viewers that scripts/test provides for the system PHP');
?>
--FILE--
<?php

use Support\{Process, Script};

require __DIR__ . '/../support/autoload.inc';

const IMPORT = <<<'JS'
import {readFileSync} from 'node:fs';
import * as Trace from '@paulirish/trace_engine';
const model = Trace.TraceModel.Model.createWithAllHandlers();
await model.parse(JSON.parse(readFileSync(process.argv[1])).traceEvents);
function print({entry, depth, children}) {
    if (entry.dur) console.log(`${'  '.repeat(depth)}${entry.name} ${entry.ts}+${entry.dur} ${entry.cat}`);
    children.forEach(print);
}
for (const {threads} of model.parsedTrace().data.Renderer.processes.values()) {
    for (const {name, tree} of threads.values()) {
        console.log(name);
        tree.roots.forEach(print);
    }
}
JS;

$path = Script::withFakeClock(<<<'PHP'
<?php
function inner() { profiler_advance_clock(2500); }
function outer($label) { inner(); inner(); }
outer("\"é\\\n\xff");
inner();
PHP)->ini(['profiler.format' => 'trace', 'profiler.detail_functions' => 'outer'])->run()->path();
$outcome = (new Process(['node', '--input-type=module', '-e', IMPORT, $path], getenv('PROFILER_TEST_VIEWERS')))->wait();
echo $outcome->stderr, $outcome->stdout;
?>
--EXPECT--
PHP
{main} 0+7.5 php
  outer "é\%0A%FF 0+5 php
    inner 0+2.5 php
    inner 2.5+2.5 php
  inner 5+2.5 php
