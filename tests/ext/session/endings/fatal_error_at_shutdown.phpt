--TEST--
Calls that a fatal error at shutdown leaves open are closed, and the header names the first error
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'shutdown function' => 'register_shutdown_function("last");',
    'destructor' => 'class A { function __destruct() { last(); } } $a = new A;',
    'second error' => 'register_shutdown_function("last"); @trigger_error("first", E_USER_ERROR);',
];
foreach ($cases as $label => $code) {
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php
    function inner() { profiler_advance_clock(10); @trigger_error('stop', E_USER_ERROR); }
    function last() { profiler_advance_clock(100); inner(); }
    $code
    PHP)->run()->report();
}
?>
--EXPECTF--
shutdown function: status 255, printed: Fatal error: stop %s
  Ended: fatal error at main.php:2
    total 110, last > inner 10, {main} > last 110
destructor: status 255, printed: Fatal error: stop %s
  Ended: fatal error at main.php:2
    total 110, A->__destruct > last 110, last > inner 10, {main} > A->__destruct 110
second error: status 255, printed: Fatal error: first %s Fatal error: stop %s
  Ended: fatal error at main.php:4
    total 110, last > inner 10, {main} > last 110
