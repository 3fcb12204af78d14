--TEST--
Native mode changes neither the output nor the ending of a program, and logs nothing
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{PerfMap, Script};

require __DIR__ . '/../../../support/autoload.inc';

$programs = [
    'magic methods' => <<<'PHP'
        class Magic {
            function __call($name, $arguments) { return $name . $this->other; }
            static function __callStatic($name, $arguments) { return $name; }
            function __get($name) { return "-$name"; }
            function __invoke() { return 'invoked'; }
            function __toString() { return 'string'; }
            function __destruct() { echo ' gone'; }
        }
        $magic = new Magic();
        for ($i = 0; $i < 200; $i++) { $all = [$magic->a(), Magic::b(), $magic(), "$magic", $magic->c(...)(), (fn () => 1)->__invoke()]; }
        echo implode(' ', [...$all, ...array_map([$magic, 'd'], [1])]);
        PHP,
    'generators' => <<<'PHP'
        function inner() { echo yield 1; return 2; }
        function outer() { try { yield yield from inner(); yield 3; } finally { echo ' finally'; } }
        $generator = outer();
        echo $generator->current(), $generator->send(' sent ');
        PHP,
    'fibers' => <<<'PHP'
        function pause($value) { return array_map(Fiber::suspend(...), [$value])[0]; }
        $fiber = new Fiber(function () {
            try { echo pause('a'); pause('c'); } catch (Exception) { try { pause('d'); } finally { echo 'e'; } }
        });
        echo $fiber->start(), $fiber->resume('b'), $fiber->throw(new Exception());
        PHP,
    'exceptions' => <<<'PHP'
        function fail() { intdiv(1, 0); }
        try { array_map(fn () => fail(), [1]); } catch (Error $e) { echo implode(' ', array_column($e->getTrace(), 'line')), ' caught'; }
        fail();
        PHP,
    'a bailout' => <<<'PHP'
        function doomed() { eval('function doomed() {}'); }
        register_shutdown_function(fn () => print strrev('nwod tuhs'));
        array_map('doomed', [1]);
        PHP,
    'a bailout in a fiber' => <<<'PHP'
        function doomed() { Fiber::suspend(); eval('function doomed() {}'); }
        register_shutdown_function(fn () => print strrev('nwod tuhs'));
        $fiber = new Fiber('doomed'); $fiber->start(); $fiber->resume();
        PHP,
    'exit in a callback' => 'array_map(function () { echo "leaving"; exit(4); }, [1]);',
    'recursion' => 'function down($n) { return $n ? 1 + down($n - 1) : 0; } echo down(500);',
];
foreach ($programs as $title => $code) {
    $script = (new Script("<?php\n$code"))->ini(['profiler.mode' => 'native', 'display_errors' => 0, 'log_errors' => 0]);
    $run = $script->run();
    PerfMap::take($run->outcome->pid, $script->scratch);
    echo "$title: ", $run->report();
}
?>
--EXPECT--
magic methods: status 0, printed: a-other b invoked string c-other 1 d-other gone
generators: status 0, printed: 1 sent 2 finally
fibers: status 0, printed: abcde
exceptions: status 255, printed: 2 3 3 caught
a bailout: status 255, printed: shut down
a bailout in a fiber: status 255, printed: shut down
exit in a callback: status 4, printed: leaving
recursion: status 0, printed: 500
