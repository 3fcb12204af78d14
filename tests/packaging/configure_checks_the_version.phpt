--TEST--
configure refuses a PHP that is too old, and one that is too new unless it is told not to
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(dirname(realpath(__DIR__ . '/../../php_profiler.h')) . '/config.m4'), 'the source');
Skip::unless(is_executable(PHP_BINDIR . '/phpize') && is_executable(PHP_BINDIR . '/php-config'), 'phpize');
Skip::unlessProgram('autoconf');
?>
--FILE--
<?php

use Support\{Check, Process, Scratch};

require __DIR__ . '/../support/autoload.inc';

// The tests may run from a copy, in which the header is a link into the checkout.
$source = dirname(realpath(__DIR__ . '/../../php_profiler.h'));
$scratch = new Scratch();
foreach (['config.m4', 'Makefile.frag', 'php_profiler.h', 'src'] as $name) {
    symlink("$source/$name", "$scratch->path/$name");
}
$real = escapeshellarg(PHP_BINDIR . '/php-config');
$fake = $scratch->write('php-config', <<<SH
#!/bin/sh
case \$1 in
--version) echo \$VERSION ;;
--vernum) echo \$NUMBER ;;
*) exec $real "\$@" ;;
esac
SH);
chmod($fake, 0755);

echo 'phpize: ', (new Process([PHP_BINDIR . '/phpize'], $scratch->path))->wait()->ending(), "\n";
$configure = fn (string $version, string $number, string ...$flags) => (new Process(
    ['./configure', '--config-cache', "--with-php-config=$fake", ...$flags],
    $scratch->path,
    ['VERSION' => $version, 'NUMBER' => $number],
))->wait();
foreach ([$configure('8.1.30', '80130'), $configure('8.7.0', '80700')] as $outcome) {
    echo $outcome->ending(), ', ', strstr($outcome->stderr, 'configure: error');
}
$outcome = $configure('8.7.0', '80700', '--enable-profiler-untested-php');
Check::matches('with the flag', '/supports this PHP... yes/', $outcome->stdout);
?>
--EXPECT--
phpize: status 0
status 1, configure: error: profiler needs PHP 8.2 or later, but this is PHP 8.1.30. Use the phpize and --with-php-config of a newer PHP.
status 1, configure: error: profiler has been tested up to PHP 8.6, but this is PHP 8.7.0. Get a newer profiler, or pass --enable-profiler-untested-php and keep it out of production.
ok: with the flag
