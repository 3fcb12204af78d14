--TEST--
The built-in methods of a preloaded enum work and are counted in every request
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

foreach (['opcache_compile_file', 'require'] as $load) {
    $script = new Script(<<<'PHP'
    <?php
    for ($i = 0; $i < 2; $i++) { echo Suit::cases()[$i]->name, ' '; }
    echo Suit::from('h')->name, ' ', Suit::tryFrom('x')?->name ?? 'none', ' ', Plain::cases()[0]->name;
    PHP);
    $script->file('enums.php', '<?php enum Suit: string { case Hearts = "h"; case Spades = "s"; } enum Plain { case One; }');
    $script->file('preload.php', "<?php $load(__DIR__ . '/enums.php');")->ini([
        'opcache.preload' => "{$script->scratch->path}/preload.php",
        'opcache.preload_user' => posix_getpwuid(posix_geteuid())['name'],
    ]);
    $server = new Server($script);
    $bodies = [$server->get('/'), $server->get('/'), $server->get('/')];
    Check::same("$load, output", array_fill(0, 3, 'Hearts Spades Hearts none One'), $bodies);
    $run = $server->stop();
    $tables = array_map(fn ($name) => Table::of($run->profile(name: $name))->calls(), $run->files());
    Check::same("$load, three equal profiles", array_fill(0, 3, $tables[0]), $tables);
    echo $tables[0];
}
?>
--EXPECT--
ok: opcache_compile_file, output
ok: opcache_compile_file, three equal profiles
calls  function
    1  php::Plain::cases
    2  php::Suit::cases
    1  php::Suit::from
    1  php::Suit::tryFrom
    1  {main}
ok: require, output
ok: require, three equal profiles
calls  function
    1  php::Plain::cases
    2  php::Suit::cases
    1  php::Suit::from
    1  php::Suit::tryFrom
    1  {main}
