--TEST--
An enum's own methods are ordinary methods, and those that PHP adds are built-ins
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
enum Suit: string {
    case Hearts = 'h';
    function label() { profiler_advance_clock(10); }
    static function best() { profiler_advance_clock(10); return self::from('h'); }
}
enum Size: int { case Small = 1; }
Suit::best()->label();
Suit::cases(); Size::cases(); Size::cases();
PHP);
echo Table::of($script->profile())->calls();
?>
--EXPECT--
calls  function
    1  Suit->label
    1  Suit::best
    2  php::Size::cases
    1  php::Suit::cases
    1  php::Suit::from
    1  {main}
