--TEST--
Prepended and appended files lie beneath the one {main}
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php profiler_advance_clock(1000); helper();')
    ->file('before.php', '<?php function helper() { profiler_advance_clock(10); } profiler_advance_clock(100); helper();')
    ->file('after.php', '<?php profiler_advance_clock(200); helper();');
$folder = $script->scratch->path;
$script->ini(['auto_prepend_file' => "$folder/before.php", 'auto_append_file' => "$folder/after.php"]);
$profile = $script->profile();
echo Table::of($profile)->all(), "{main} is in {$profile->function('{main}')->file}\n";
?>
--EXPECT--
calls      self inclusive  function
    3        30        30  helper
    1       200       210  require::after.php
    1       100       110  require::before.php
    1      1000      1330  {main}
calls inclusive  caller:line => callee
    1        10  require::after.php:1 => helper
    1        10  require::before.php:1 => helper
    1       210  {main}:0 => require::after.php
    1       110  {main}:0 => require::before.php
    1        10  {main}:1 => helper
{main} is in main.php
