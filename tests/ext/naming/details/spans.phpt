--TEST--
A span is a frame of its own, returns what its work returns, and ends with an exception
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function work($ns) { profiler_advance_clock($ns); return $ns; }
function &shared() { static $value = 1; return $value; }
class Magic { public function __call($name, $arguments) { return work(1000); } }
echo profiler_span('cart', fn () => work(100) + profiler_span('tax', fn () => work(20)));
try { profiler_span('tax', function () { work(300); throw new LogicException(); }); } catch (LogicException) { work(50); }
$copy = profiler_span(work: 'shared', name: 7);
$copy++;
$span = profiler_span(...);
echo ' ', shared(), ' ', $span('magic', [new Magic(), 'anything']), "\n";
profiler_span('', 'shared');
PHP);
$run = $script->run();
echo $run->outcome->stdout, Table::of($run->profile())->without('php::Exception->__construct', 'shared')->functions();
?>
--EXPECT--
120 1 1000
calls      self inclusive  function
    1         0      1000  Magic->__call
    1         0         0  php::profiler_span
    5      1470      1470  work
    1         0       120  {closure:main.php:5-5}
    1         0        20  {closure:main.php:5-5}#2
    1         0       300  {closure:main.php:6-6}
    1         0      1470  {main}
    1         0         0  {span} 7
    1         0       120  {span} cart
    1         0      1000  {span} magic
    2         0       320  {span} tax
