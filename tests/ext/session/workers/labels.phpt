--TEST--
A label tags the recording under way or the next one, until it is removed or the recording stops
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
profiler_label('early', 'before the start');
profiler_start();
profiler_label('job', 'first try');
profiler_label('job', 'mail');
profiler_label('id', -42);
profiler_label('gone', 'soon');
profiler_label('gone', null);
profiler_label('never set', null);
echo json_encode(profiler_status()['labels']), "\n";
profiler_stop();
echo json_encode(profiler_status()['labels']), "\n";

profiler_start();
profiler_advance_clock(10);
profiler_stop();

ini_set('profiler.slower_than_ms', '1');
profiler_start();
profiler_label('of a recording', 'that was not kept');
profiler_stop();
ini_set('profiler.slower_than_ms', '0');

profiler_start();
profiler_label('Mode', 'not the real one');
profiler_advance_clock(20);
PHP)->ini(['profiler.start_with_request' => 'no'])->withoutComparison()->run();
echo $run->outcome->stdout;
foreach ($run->profiles() as $profile) {
    echo json_encode(array_filter($profile->descriptions, fn ($name) => preg_match('/^Label |^Mode$/', $name), ARRAY_FILTER_USE_KEY)), "\n";
}
?>
--EXPECT--
{"early":"before the start","job":"mail","id":"-42"}
[]
{"Mode":"profile","Label early":"before the start","Label job":"mail","Label id":"-42"}
{"Mode":"profile"}
{"Mode":"profile","Label Mode":"not the real one"}
