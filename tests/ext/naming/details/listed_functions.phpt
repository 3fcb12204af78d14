--TEST--
profiler.detail_functions labels calls by an argument, and runs no code to read it
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
namespace App;
enum Suit { case Hearts; }
class Loud { public function __toString() { echo 'converted'; return 'x'; } }
class Bus { public function send($payload, &$queue = null) {} public static function all(...$names) {} }
class Child extends Bus {}
function render($view) { $view = 'changed'; }
function nest($name, $depth) { \profiler_advance_clock(10); $depth && nest("level $depth", $depth - 1); }
foreach (['home', 'home', 42, true, 1.5, null, [], '', Suit::Hearts, new Loud(), new class () {}] as $view) {
    render($view);
}
$queue = 'mail';
(new Child())->send(1, $queue);
(new Bus())->send(queue: $queue, payload: 2);
(new Bus())->send(3);
Bus::all('a', 'b', 'c');
(render(...))("new\nline <b>");
nest('top', 2);
echo preg_match('/a/', (string) $argc);
PHP)->ini([
    'profiler.detail_functions' => '"\app\RENDER, App\Bus::send:queue,App\Bus->all:3 , App\nest, php::preg_match"',
]);
echo Table::of($script->profile())->functions();
?>
--EXPECT--
calls      self inclusive  function
    1         0         0  App\Bus->send
    2         0         0  App\Bus->send mail
    1         0         0  App\Bus::all c
    1        10        10  App\nest level 1
    1        10        20  App\nest level 2
    1        10        30  App\nest top
    4         0         0  App\render
    1         0         0  App\render 42
    1         0         0  App\render App\Loud
    1         0         0  App\render App\Suit::Hearts
    1         0         0  App\render class@anonymous
    2         0         0  App\render home
    1         0         0  App\render new%0Aline %3Cb>
    1         0         0  App\render true
    1         0         0  php::preg_match /a/
    1         0        30  {main}
