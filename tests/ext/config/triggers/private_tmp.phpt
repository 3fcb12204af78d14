--TEST--
Under systemd's PrivateTmp, the status, phpinfo() and the log give the real place
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(
    (bool) shell_exec('unshare -rm mount -t tmpfs none ' . escapeshellarg(__DIR__) . ' 2>/dev/null && echo works'),
    'permission to mount in a namespace of its own',
);
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
echo 'status: ', profiler_status()['output_dir'], ' is ', profiler_status()['real_output_dir'], "\n";
ob_start();
phpinfo(INFO_MODULES);
echo implode(preg_filter('/^Output folder.*/', "$0\n", explode("\n", ob_get_clean())));
ini_set('profiler.output_dir', 'tmp-beside');
echo 'elsewhere: ', profiler_status()['real_output_dir'], "\n";
PHP);
// The scratch folder's tmp/ stands for /tmp, which may hold the extension and the tests themselves.
$script->scratch->folder('tmp/systemd-private-x/tmp');
$run = $script
    ->ini(['profiler.output_dir' => null, 'profiler.output_name' => 'file', 'profiler.log' => "{$script->scratch->path}/log"])
    ->under('unshare', '-rm', '/bin/sh', '-c', 'mount --bind tmp/systemd-private-x/tmp tmp && exec "$@"', 'sh')
    ->withoutComparison()
    ->run();
echo $script->scratch->strip($run->outcome->stdout . strstr(file_get_contents("{$script->scratch->path}/log"), 'wrote'));
echo 'found: ', $script->scratch->strip($run->path('tmp/systemd-private-x/tmp')), "\n";
?>
--EXPECT--
status: tmp is tmp/systemd-private-x/tmp
Output folder => tmp
Output folder outside systemd's PrivateTmp => tmp/systemd-private-x/tmp
elsewhere: tmp-beside
wrote tmp/file, which under systemd's PrivateTmp is really tmp/systemd-private-x/tmp/file
found: tmp/systemd-private-x/tmp/file
