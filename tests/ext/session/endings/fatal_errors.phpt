--TEST--
A fatal error ends the open calls, and shutdown functions lie beneath {main}
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$failures = [
    'user error' => '@trigger_error("stop", E_USER_ERROR)',
    'compile error' => 'require "twice.php"',
    'parse error' => 'require "broken.php"',
    'handled user error' => 'set_error_handler(fn () => true); trigger_error("go on", E_USER_ERROR)',
];
foreach ($failures as $label => $failure) {
    $script = Script::withFakeClock(<<<PHP
    <?php
    function inner() { profiler_advance_clock(10); $failure; }
    function outer() { profiler_advance_clock(100); inner(); }
    function last() { profiler_advance_clock(1000); }
    register_shutdown_function('last');
    outer();
    PHP)->file('twice.php', '<?php function outer() {}')->file('broken.php', '<?php )');
    echo "$label: ", $script->run()->report();
}
?>
--EXPECTF--
user error: status 255, printed: Fatal error: stop %s
  Ended: fatal error at main.php:2
    total 1110, outer > inner 10, {main} > last 1000, {main} > outer 110
compile error: status 255, printed: Fatal error: Cannot redeclare %s
  Ended: fatal error at twice.php:1
    total 1110, outer > inner 10, {main} > last 1000, {main} > outer 110
parse error: status 255, printed: Parse error: %s
  Ended: parse error at broken.php:1
    total 1110, outer > inner 10, {main} > last 1000, {main} > outer 110
handled user error: status 0
  Ended: normally
    total 1110, outer > inner 10, {main} > last 1000, {main} > outer 110
