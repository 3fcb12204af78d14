--TEST--
A worker's next profile owes nothing to its last, after an edit, an opcache reset or a fork
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

// Thousands of paths, so that the tree grows through several blocks, which the next request gets back.
$library = fn (string $name, int $depth) => <<<PHP
<?php
function $name(\$depth) {
    if (\$depth) $name(\$depth - 1);
    if (\$depth) $name(\$depth - 1);
}
$name($depth);
PHP;
$site = new Site(
    [
        'index.php' => '<?php require "library.php";',
        'library.php' => $library('first', 12),
        'reset.php' => '<?php var_export(opcache_reset());',
        'fork.php' => <<<'PHP'
        <?php
        $libc = FFI::cdef('int fork(void); int wait(int *status); void _exit(int status);');
        if ($libc->fork() === 0) {
            require 'library.php';
            echo profiler_stop();
            fastcgi_finish_request();
            $libc->_exit(0);
        }
        $libc->wait(null);
        PHP,
    ],
    ['opcache.revalidate_freq' => 0, 'ffi.enable' => 1],
    ['ffi'],
);
$server = new NginxFpm($site);
$worker = $server->workers();
$counts = function (string $path) use ($site) {
    $functions = preg_grep('/^\w+$/', array_keys($site->profile($path)->functions));
    return array_map(fn (string $name) => "$name " . $site->profile($path)->function($name)->calls, [...$functions]);
};
$visit = fn () => $counts($server->get('/')->profilePath);

Check::same('the first request', ['first 8191'], $visit());
Check::same('the second', ['first 8191'], $visit());

touch($site->scratch->write('www/library.php', $library('edited', 11)), time() - 60);
Check::same('after an edit', ['edited 4095'], $visit());

$site->scratch->write('www/library.php', $library('again', 13));
Check::same('opcache resets', 'true', $server->get('/reset.php')->body);
Check::same('after that', ['again 16383'], $visit());

Check::same('in a fork', ['again 16383'], $counts($server->get('/fork.php')->body));
Check::same('and in its parent', ['again 16383'], $visit());
Check::same('all in one worker', $worker, $server->workers());
Check::same('nothing is logged', '', $site->errors());
?>
--EXPECT--
ok: the first request
ok: the second
ok: after an edit
ok: opcache resets
ok: after that
ok: in a fork
ok: and in its parent
ok: all in one worker
ok: nothing is logged
