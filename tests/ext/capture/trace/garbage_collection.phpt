--TEST--
Garbage collection lies beneath the function that set it off, and destructors beneath it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Ring { public $self; public function __destruct() { profiler_advance_clock(500); } }
function litter() { $ring = new Ring(); $ring->self = $ring; }
function innocent() {
    profiler_advance_clock(10);
    for ($i = 0; $i < 12000; $i++) { $node = new stdClass(); $node->self = $node; }
    profiler_advance_clock(20);
}
litter();
innocent();
litter();
gc_collect_cycles();
profiler_stop();
PHP);
echo Table::of($script->profile())->withEverything()->without('{compile}', 'litter')->all();
?>
--EXPECT--
calls      self inclusive  function
    2      1000      1000  Ring->__destruct
    1        30       530  innocent
    1         0       500  php::gc_collect_cycles
    2         0      1000  {gc}
    1         0      1030  {main}
calls inclusive  caller:line => callee
    1       500  innocent:6 => {gc}
    1       500  php::gc_collect_cycles:0 => {gc}
    1       500  {gc}:0 => Ring->__destruct
    1       500  {gc}:6 => Ring->__destruct
    1       530  {main}:10 => innocent
    1       500  {main}:12 => php::gc_collect_cycles
