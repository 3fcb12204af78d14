--TEST--
Files of each released format version open whole, with the figures that their release gave
--FILE--
<?php

use Support\{Built, Check, Process, Report, Scratch, Trace};

require __DIR__ . '/../support/autoload.inc';

// Version 1 was written by commit 333eb40, and 2 adds phpprof.
// Each .json is its answer to `top -n 0 --json`. Keys may be added.
foreach (glob(__DIR__ . '/released/*/*.json') as $answer) {
    $then = json_decode(file_get_contents($answer), true);
    $now = Report::json('top', '-n', '0', substr($answer, 0, -strlen('.json')));
    $now['profile'] = basename($now['profile']);
    Check::same($then['profile'], $now, array_replace_recursive($now, $then));
}

$scratch = new Scratch();
$converted = (new Process([Built::tool(), 'convert', '-f', 'trace', __DIR__ . '/released/2/timeline.phpprof']))->wait();
$trace = new Trace($scratch->write('trace.json', $converted->stdout));
echo $trace->outline(), 'at most ', max($trace->memory), " bytes\n";
?>
--EXPECT--
ok: memory.cachegrind
ok: memory.pprof.gz
ok: merged.cachegrind
ok: profile.cachegrind
ok: profile.folded
ok: profile.pprof.gz
ok: profile.webgrind
ok: sample.cachegrind
ok: sample.pprof.gz
ok: memory.phpprof
ok: profile.phpprof
ok: sample.phpprof
ok: timeline.phpprof
{main} 0-201 php
  checkout 0-201 php
    fetch 1-91 php
    render 91-111 php
    fetch 111-201 php
at most 4737376 bytes
