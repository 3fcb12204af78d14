--TEST--
An FPM pool that asks for a mode which php.ini lacks is told so, and its worker lives
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site(['index.php' => '<?php echo getmypid();'], ['profiler.mode' => null]);
$server = new NginxFpm($site, ['www' => 'php_admin_value[profiler.mode] = profile']);
[$worker] = $server->workers();

$responses = [$server->get('/'), $server->get('/')];
Check::same('the first worker serves the requests', ["$worker", "$worker"], array_column($responses, 'body'));
Check::same('they are not profiled', [], $site->files());
Check::matches('the log says what to do', '/^profiler: profiler.mode=profile is ignored: .* set the mode in php.ini.*\n\z/', $site->errors());
?>
--EXPECT--
ok: the first worker serves the requests
ok: they are not profiled
ok: the log says what to do
