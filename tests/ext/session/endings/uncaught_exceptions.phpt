--TEST--
The header names an uncaught exception, and says whether a handler took it
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$handlers = [
    'no handler' => null,
    'handler returns' => 'echo "handled"',
    'handler exits' => 'exit(3)',
    'handler throws' => 'throw new LogicException',
];
foreach ($handlers as $label => $handler) {
    $registration = $handler ? 'set_exception_handler("App\handle");' : '';
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php namespace App; use LogicException;
    class Mishap extends \Exception {}
    function fail() { profiler_advance_clock(10); throw new Mishap('two words'); }
    function handle() { profiler_advance_clock(100); $handler; }
    $registration
    fail();
    PHP)->run()->report();
}
?>
--EXPECTF--
no handler: status 255, printed: Fatal error: Uncaught App\Mishap: two words %s
  Ended: uncaught App\Mishap at main.php:3
    total 10, {main} > App\fail 10
handler returns: status %d, printed: handled
  Ended: uncaught App\Mishap, passed to the exception handler
    total 110, {main} > App\fail 10, {main} > App\handle 100
handler exits: status 3
  Ended: uncaught App\Mishap, passed to the exception handler
    total 110, {main} > App\fail 10, {main} > App\handle 100
handler throws: status 255, printed: Fatal error: Uncaught LogicException %s
  Ended: uncaught LogicException at main.php:4
    total 110, {main} > App\fail 10, {main} > App\handle 100
