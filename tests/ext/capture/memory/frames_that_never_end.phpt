--TEST--
A frame whose end the engine does not report does not lend its path to the next call
--FILE--
<?php

use Support\Check;

use function Held\{script, units};

use const Held\LIVE;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$profile = script(<<<'PHP'
function steps() { yield; }
function first() { return steps(); }
function second() { return steps(); }
class Guard { function __destruct() { $GLOBALS['kept'][] = block(1); } }
function fail($error) { foreach ([new Guard()] as $_) { unset($_); throw $error; } }
function third($error) { try { fail($error); } catch (Error) { } }
function fourth($error) { try { fail($error); } catch (Error) { } }
function fifth($closure) { return $closure->__invoke(1); }
function sixth($closure) { return $closure->__invoke(2); }
$all = array_fill(0, 400, null); $error = new Error(); $closure = block(...);
for ($i = 0; $i < 400; $i += 2) { $all[$i] = first(); $all[$i + 1] = second(); }
third($error); fourth($error); fourth($error);
$one = fifth($closure); $two = sixth($closure);
PHP, ['opcache.optimization_level' => 0])->profile();
$live = fn (string $name) => $profile->function($name)->inclusive[LIVE];
Check::between('making a generator', 0.9, 1.1, $live('first') / $live('second'));
Check::same('a destructor during unwinding', [1, 2], [units($live('third')), units($live('fourth'))]);
Check::same('__invoke()', [1, 2], [units($live('fifth')), units($live('sixth'))]);
?>
--EXPECT--
ok: making a generator
ok: a destructor during unwinding
ok: __invoke()
