--TEST--
Without valgrind/callgrind.h the build succeeds and says so
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(!getenv('SKIP_SLOW_TESTS'), 'time for slow tests');
Skip::unless(is_file(dirname(realpath(__DIR__ . '/../../php_profiler.h')) . '/config.m4'), 'the source');
Skip::unless(is_executable(PHP_BINDIR . '/phpize') && is_executable(PHP_BINDIR . '/php-config'), 'phpize');
Skip::unlessProgram('autoconf');
?>
--FILE--
<?php

use Support\{Check, Outcome, Process, Scratch};

require __DIR__ . '/../support/autoload.inc';

// The tests may run from a copy, in which the header is a link into the checkout.
$source = dirname(realpath(__DIR__ . '/../../php_profiler.h'));
$scratch = new Scratch();
$scratch->folder('stage');
foreach (['config.m4', 'Makefile.frag', 'php_profiler.h', 'src', 'ui', 'docs'] as $name) {
    symlink("$source/$name", "$scratch->path/stage/$name");
}
$step = function (string $folder, string ...$command) use ($scratch): Outcome {
    // Under bash, libtool takes longer than the compiler.
    $env = ['CONFIG_SHELL' => '/bin/sh'];
    $outcome = (new Process($command, $scratch->folder($folder), $env, timeoutSeconds: 200))->wait();
    echo basename($command[0]), ": {$outcome->ending()}\n", $outcome->status ? $outcome->stderr : '';
    return $outcome;
};

$step('stage', PHP_BINDIR . '/phpize');
// With this file present, make would download a parser and rewrite the checkout's arginfo header.
unlink("$scratch->path/stage/build/gen_stub.php");
$options = ['--with-php-config=' . PHP_BINDIR . '/php-config', '--enable-profiler-werror', 'CFLAGS=-O0'];
$configure = $step('objects', '../stage/configure', 'ac_cv_header_valgrind_callgrind_h=no', ...$options);
Check::matches('the warning', '~WARNING: valgrind/callgrind\.h was not found.*install valgrind~', $configure->stderr);
$step('objects', 'make', '-j2', 'build-modules');

$php = [PHP_BINARY, '-n', '-d', "extension=$scratch->path/objects/modules/profiler.so"];
$code = 'phpinfo(INFO_MODULES); echo json_encode([callgrind_toggle(), callgrind_dump("x"), callgrind_running()]);';
$output = (new Process([...$php, '-r', $code]))->wait()->stdout;
Check::matches('phpinfo', '~^Valgrind support => unavailable: valgrind/callgrind\.h was missing~m', $output);
Check::matches('the functions', '/\[true,false,false\]$/', $output);
?>
--EXPECT--
phpize: status 0
configure: status 0
ok: the warning
make: status 0
ok: phpinfo
ok: the functions
