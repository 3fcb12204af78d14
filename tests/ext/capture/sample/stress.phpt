--TEST--
Code that comes and goes at the shortest interval runs unchanged, and leaves a sound profile
--FILE--
<?php

use Support\Check;

use function Sampled\{checkTotal, elapsedMs, inclusiveMs, mostMs, timedScript};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$script = timedScript(<<<'PHP'
class Magic {
    function __call($name, $arguments) { return count($arguments); }
    static function __callStatic($name, $arguments) { return strlen($name); }
    function __destruct() { md5('gone'); }
}
function numbers($n) { try { yield $n; yield from [1, 2]; } finally { strrev('done'); } }
function nested($n) { yield from numbers($n); }
function thrower($depth) { $depth ? array_map('thrower', [$depth - 1]) : throw new Exception('x'); }
function descend($depth) { return $depth ? descend($depth - 1) + 1 : 0; }
function round_of($n) {
    $sum = eval("return (function () { return $n % 7; })();");
    $sum += (function () use ($n) { return $n % 3; })->call(new Magic());
    $sum += (new Magic())->missing(1, 2) + Magic::absent() + (new Magic())->later(...)(1) + strlen(...)('abc');
    $fiber = new Fiber(function () { foreach (nested(1) as $value) Fiber::suspend(fn () => $value); });
    $sum += $fiber->start()() + $fiber->resume()();
    try { (new Fiber('thrower'))->start(3); } catch (Exception) { $sum++; }
    $sum += strlen(preg_replace_callback('/a/', fn () => str_replace('b', 'cc', 'b'), 'aaa'));
    return $sum + descend($n % 50 ? 5 : 5000) - ($n % 50 ? 5 : 5000) - $n % 7 - $n % 3;
}
$sums = [];
$n = 0;
while (unseen()) for ($end = hrtime(true) + 60e6; hrtime(true) < $end; $n++) $sums[round_of($n)] = true;
echo implode(' ', array_keys($sums));
PHP, ['profiler.sample_interval_us' => 50]);
$run = $script->run();
$profile = $run->profile();

Check::same('every round has the same result', ['status 0', '21'], [$run->outcome->ending(), $run->outcome->stdout]);
checkTotal('the total', $profile, elapsedMs($script));
Check::between('they lie in the rounds', 100, mostMs($profile), inclusiveMs($profile, 'round_of'));
?>
--EXPECT--
ok: every round has the same result
ok: the total
ok: they lie in the rounds
