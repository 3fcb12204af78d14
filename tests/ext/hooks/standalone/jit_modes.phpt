--TEST--
The tracing JIT and the function JIT give the same profile as no JIT
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(ini_get('opcache.jit') !== false, 'the JIT');
?>
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
interface Shape { function area($n); }
class A implements Shape { function area($n) { profiler_advance_clock(10); return $n; } }
class B implements Shape { function area($n) { profiler_advance_clock(20); return abs($n); } }
class C implements Shape { function area($n) { profiler_advance_clock(30); return fib($n % 4); } }
class D { function __call($name, $arguments) { profiler_advance_clock(40); return 1; } }
class E { function area($n) { profiler_advance_clock(50); throw new Exception(); } }
function fib($n) { profiler_advance_clock(10); return $n < 2 ? $n : fib($n - 1) + fib($n - 2); }
function numbers($count) { for ($i = 0; $i < $count; $i++) { profiler_advance_clock(10); yield $i; } }
function run($shapes) {
    $fiber = new Fiber(function () { while (true) { profiler_advance_clock(10); Fiber::suspend(); } });
    $fiber->start();
    $sum = 0;
    foreach (numbers(1000) as $i) {
        try { $sum += $shapes[$i % 5]->area($i); } catch (Exception) { $fiber->resume(); }
        $sum += array_map(fn ($n) => $n + $i, [1, 2])[1];
    }
    return $sum;
}
$free = opcache_get_status(false)['jit']['buffer_free'];
echo run([new A, new B, new C, new D, new E]), "\n";
$jit = opcache_get_status(false)['jit'];
echo match (true) {
    !$jit['on'] => 'disable',
    $jit['buffer_free'] < $free => 'tracing',
    $jit['kind'] === 0 && $jit['buffer_free'] < $jit['buffer_size'] => 'function',
};
PHP)->ini(['opcache.enable' => 1, 'opcache.enable_cli' => 1, 'opcache.jit_buffer_size' => '16M']);

$tables = [];
foreach (['disable', 'tracing', 'function'] as $mode) {
    $run = $script->ini(['opcache.jit' => $mode, 'profiler.output_name' => $mode])->run();
    Check::matches("opcache.jit=$mode is in force", "/^\\d+\n$mode$/", $run->outcome->stdout);
    $tables[$mode] = Table::of($run->profile(name: $mode));
}
Check::same('tracing', $tables['disable']->all(), $tables['tracing']->all());
Check::same('function', $tables['disable']->all(), $tables['function']->all());
echo $tables['disable']->functions();
?>
--EXPECT--
ok: opcache.jit=disable is in force
ok: opcache.jit=tracing is in force
ok: opcache.jit=function is in force
ok: tracing
ok: function
calls      self inclusive  function
  200      2000      2000  A->area
  200      4000      4000  B->area
  200      6000     11000  C->area
  200      8000      8000  D->__call
  200     10000     10000  E->area
  500      5000      5000  fib
 1001     10000     10000  numbers
  200         0         0  php::Exception->__construct
    1         0         0  php::Fiber->__construct
  200         0      2000  php::Fiber->resume
    1         0        10  php::Fiber->start
  201         0         0  php::Fiber::suspend
  200         0         0  php::abs
 1000         0         0  php::array_map
    2         0         0  php::opcache_get_status
    1         0     47010  run
    1      2010      2010  {closure:main.php:11-11}
 2000         0         0  {closure:main.php:16-16}
  202         0      2010  {fiber}
    1         0     47010  {main}
