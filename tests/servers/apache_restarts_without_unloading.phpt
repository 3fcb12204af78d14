--TEST--
Apache goes on after graceful restarts that leave the extension loaded, as musl does
--SKIPIF--
<?php

use Support\WebServer;

require __DIR__ . '/../support/autoload.inc';

WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Apache, Site};

require __DIR__ . '/../support/autoload.inc';

putenv('ZEND_DONT_UNLOAD_MODULES=1');
foreach (['native', 'profile', 'sample', 'memory'] as $mode) {
    $site = new Site(['index.php' => '<?php echo getmypid(); @unlink("/tmp/perf-" . getmypid() . ".map");'], ['profiler.mode' => $mode]);
    $server = new Apache($site);
    $workers = [$server->get('/index.php')->body];
    for ($i = 0; $i < 2; $i++) {
        posix_kill($server->php->master(), SIGUSR1);
        $server->waitUntil(fn () => $server->workers() && !array_intersect($server->workers(), $workers), 'restarting');
        $workers[] = $server->get('/index.php')->body;
    }
    echo "$mode: ", count(array_unique(array_filter($workers, 'is_numeric'))), ' workers, ', count($site->files()), " files\n", $site->errors();
    $server->php->stop();
}
?>
--EXPECT--
native: 3 workers, 0 files
profile: 3 workers, 3 files
sample: 3 workers, 3 files
memory: 3 workers, 3 files
