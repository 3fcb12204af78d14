--TEST--
configure refuses PHP before 8.2, and says which version it needs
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
foreach (['config.m4', 'php_profiler.h', 'src'] as $name) {
    symlink("$source/$name", "$scratch->path/$name");
}
$real = escapeshellarg(PHP_BINDIR . '/php-config');
$fake = $scratch->write('php-config', <<<SH
#!/bin/sh
case \$1 in
--version) echo 8.1.30 ;;
--vernum) echo 80130 ;;
*) exec $real "\$@" ;;
esac
SH);
chmod($fake, 0755);

echo 'phpize: ', (new Process([PHP_BINDIR . '/phpize'], $scratch->path))->wait()->ending(), "\n";
$outcome = (new Process(['./configure', "--with-php-config=$fake"], $scratch->path))->wait();
echo 'configure: ', $outcome->ending(), "\n";
Check::matches('the message', '/^configure: error: .*PHP 8\.2/m', $outcome->stderr);
?>
--EXPECT--
phpize: status 0
configure: status 1
ok: the message
