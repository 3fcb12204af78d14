--TEST--
Samples make a timeline, whose widths are those of the table
--FILE--
<?php

use Support\{Check, Report, Script, Trace};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
require 'unseen.inc';
function first() { while (unseen()) usleep(10000); }
function second() { while (unseen()) usleep(10000); }
function both() { first(); second(); }
both();
PHP))->withUnseen()->withoutComparison()->ini(['profiler.mode' => 'sample', 'profiler.format' => 'phpprof,trace']);
[$phpprof, $path] = array_map(fn (string $name) => "{$script->scratch->path}/out/$name", $script->run()->files());
$trace = new Trace($path);
$inclusive = array_column(Report::json('top', $phpprof)['functions'], 'inclusive_time_ns', 'name');

foreach (['{main}', 'both', 'first', 'second', 'php::usleep'] as $name) {
    $widths = array_map(fn (array $call) => $call['end'] - $call['start'], $trace->named($name));
    Check::same($name, $inclusive[$name], array_sum($widths));
}
Check::same('equal stacks make one call', 1, count($trace->named('both')));
Check::same('in order', true, $trace->named('first')[0]['start'] < $trace->named('second')[0]['start']);
?>
--EXPECT--
ok: {main}
ok: both
ok: first
ok: second
ok: php::usleep
ok: equal stacks make one call
ok: in order
