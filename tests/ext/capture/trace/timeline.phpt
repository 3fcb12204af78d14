--TEST--
The timeline has each call in its place, through fibers, collections, pauses and fatal errors
--FILE--
<?php

use Support\{Script, Trace};

require __DIR__ . '/../../../support/autoload.inc';

function outline(string $code): string
{
    $script = Script::withFakeClock("<?php function us(\$n) { profiler_advance_clock(1000 * \$n); }\n$code");
    $outline = (new Trace($script->ini(['profiler.format' => 'trace'])->mayLog()->run()->path()))->outline();
    return preg_replace('/^ *us .*\n/m', '', $outline);
}

echo outline(<<<'PHP'
class Cycle { public $self; function __destruct() { us(5); } }
function job() { us(10); Fiber::suspend(); us(20); }
function down($n) { us(1); $n && down($n - 1); }
$fiber = new Fiber('job');
$fiber->start();
down(1);
$fiber->resume();
$cycle = new Cycle();
$cycle->self = $cycle;
unset($cycle);
gc_collect_cycles();
PHP);
echo outline(<<<'PHP'
function paused() { us(1); callgrind_toggle(); us(100); callgrind_toggle(); us(2); }
function fails() { us(4); require 'missing.php'; }
function at_shutdown() { us(8); }
register_shutdown_function('at_shutdown');
paused();
fails();
PHP);
?>
--EXPECT--
{main} 0-37 php
  php::Fiber->start 0-10 php
    {fiber} 0-10 php
      job 0-10 php
  down 10-12 php
    down 11-12 php
  php::Fiber->resume 12-32 php
    {fiber} 12-32 php
      job 12-32 php
  php::gc_collect_cycles 32-37 gc
    {gc} 32-37 gc
      Cycle->__destruct 32-37 php
{main} 0-15 php
  paused 0-1 php
  paused 1-3 php
  fails 3-7 php
  at_shutdown 7-15 php
