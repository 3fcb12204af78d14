--TEST--
The preload script leaves no profile, and what it loaded is traced in every request
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(function_exists('opcache_get_status') && opcache_get_status(false), 'opcache');
Skip::unless(extension_loaded('posix'), 'posix');
?>
--FILE--
<?php

use Support\{Check, Script, Server, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock('<?php foreach ([0, 1, 1] as $index) { Maker::make()[$index](); } echo helper();');
$script->file('preload.php', <<<'PHP'
<?php
function helper() { profiler_advance_clock(1000); return 'helped'; }
class Maker {
    static function make() { return [fn () => profiler_advance_clock(10), fn () => profiler_advance_clock(100)]; }
}
helper();
Maker::make()[1]();
PHP)->ini([
    'opcache.preload' => "{$script->scratch->path}/preload.php",
    'opcache.preload_user' => posix_getpwuid(posix_geteuid())['name'],
]);
$server = new Server($script);
Check::same('profiles before any request', [], $script->scratch->list('out'));
echo $server->get('/'), ' ', $server->get('/'), ' ', $server->get('/'), "\n";
$run = $server->stop();
$tables = array_map(fn ($name) => Table::of($run->profile(name: $name))->functions(), $run->files());
Check::same('three equal profiles', array_fill(0, 3, $tables[0]), $tables);
echo $tables[0];
?>
--EXPECT--
ok: profiles before any request
helped helped helped
ok: three equal profiles
calls      self inclusive  function
    3         0         0  Maker::make
    1        10        10  Maker::{closure:preload.php:4-4}
    2       200       200  Maker::{closure:preload.php:4-4}#2
    1      1000      1000  helper
    1         0      1210  {main}
