--TEST--
Fibers and generators lie beneath what resumed them
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkedProfile, inclusiveMs, mostMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function in_fiber() { Fiber::suspend(); while (unseen()) spin(10); }
function resumer($fiber) { $fiber->resume(); }
function inner() { while (unseen()) spin(10); yield 1; }
function outer() { yield from inner(); while (unseen()) spin(10); }
function consumer() { foreach (outer() as $value); }
$fiber = new Fiber('in_fiber');
$fiber->start();
resumer($fiber);
consumer();
PHP);

$calls = [
    ['resumer', 'php::Fiber->resume'], ['php::Fiber->resume', '{fiber}'], ['{fiber}', 'in_fiber'], ['in_fiber', 'spin'],
    ['inner', 'spin'], ['outer', 'spin'], ['consumer', 'outer'],
];
foreach ($calls as [$caller, $callee]) {
    Check::between("$caller > $callee", 5, mostMs($profile), callMs($profile, $caller, $callee));
}
Check::between('the consumer has both generators', 45, mostMs($profile), inclusiveMs($profile, 'consumer'));
?>
--EXPECT--
ok: the total
ok: resumer > php::Fiber->resume
ok: php::Fiber->resume > {fiber}
ok: {fiber} > in_fiber
ok: in_fiber > spin
ok: inner > spin
ok: outer > spin
ok: consumer > outer
ok: the consumer has both generators
