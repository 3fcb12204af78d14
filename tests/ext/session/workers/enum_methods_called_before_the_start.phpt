--TEST--
A recording sees an enum's methods, own and built-in, that were first called before it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
enum Suit: string {
    case Hearts = 'H';
    function colour() { profiler_advance_clock(10); }
}
function run($value) { Suit::cases(); Suit::tryFrom($value); Suit::from($value)->colour(); }
run('H'); profiler_start(); run('H'); run('H');
PHP)->ini(['profiler.start_with_request' => 'no']);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    2        20        20  Suit->colour
    2         0         0  php::Suit::cases
    2         0         0  php::Suit::from
    2         0         0  php::Suit::tryFrom
    2         0        20  run
    1         0        20  {main}
