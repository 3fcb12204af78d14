--TEST--
Compiling, and loading from opcache, lie beneath the function that asked, however they end
--FILE--
<?php

use Support\{Profile, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function load($file) { require $file; profiler_advance_clock(10); }
function run($code) { try { eval($code); } catch (ParseError) { profiler_advance_clock(100); } }
function last() { profiler_advance_clock(1000); }
register_shutdown_function('last');
load('large.php');
load('large.php');
run('$a = 1;');
run('not php');
load('fatal.php');
PHP)
    ->file('large.php', '<?php ' . str_repeat('echo "";', 5000))
    ->file('fatal.php', '<?php class A { abstract function f() {} }')
    ->ini(['display_errors' => 0, 'log_errors' => 0]);
$profile = $script->run()->profile();
echo Table::of($profile)->withEverything()->without('{gc}', 'php::register_shutdown_function')->edges();
$memory = fn (string $name) => $profile->functions[$name]->self[Profile::MEMORY];
var_dump($memory('load') < 10000, $memory('{compile}') > 100000 || ini_get('opcache.enable_cli'));
?>
--EXPECT--
calls inclusive  caller:line => callee
    2         0  load:2 => require::large.php
    3         0  load:2 => {compile}
    1         0  run:3 => eval
    2         0  run:3 => {compile}
    1      1000  {main}:0 => last
    1         0  {main}:0 => {compile}
    1        10  {main}:6 => load
    1        10  {main}:7 => load
    1         0  {main}:8 => run
    1       100  {main}:9 => run
    1         0  {main}:10 => load
bool(true)
bool(true)
