--TEST--
An FPM pool that loads the extension is told to use php.ini, and its worker lives
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site(['index.php' => '<?php echo getmypid();'], ['extension' => null]);
$server = new NginxFpm($site, ['www' => 'php_admin_value[extension] = ' . getenv('PROFILER_TEST_EXTENSION')]);
[$worker] = $server->workers();

$responses = [$server->get('/'), $server->get('/')];
Check::same('the first worker serves the requests', ["$worker", "$worker"], array_column($responses, 'body'));
Check::same('they are not profiled', [], $site->files());
Check::matches('the log says what to do', '/an FPM pool: put extension=profiler in php.ini/', $site->errors());
?>
--EXPECT--
ok: the first worker serves the requests
ok: they are not profiled
ok: the log says what to do
