--TEST--
After the main script fails to compile, a shutdown function lies beneath {main}
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php class A { abstract function f() {} }')
    ->file('first.php', '<?php function bye() { profiler_advance_clock(100); } register_shutdown_function("bye");')
    ->ini(['auto_prepend_file' => 'first.php', 'display_errors' => 0, 'log_errors' => 0]);
echo Table::of($script->run()->profile())->brief();
?>
--EXPECT--
total 100, {main} > bye 100
