--TEST--
After fastcgi_finish_request() the client has its response, and the recording goes on
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = new Site(['index.php' => <<<'PHP'
<?php
function respond() { echo 'the response'; }
function afterwards() { while (!file_exists(sys_get_temp_dir() . '/go')) usleep(500); }
function at_shutdown() {}
register_shutdown_function('at_shutdown');
respond();
fastcgi_finish_request();
afterwards();
PHP], ['profiler.start_with_request' => 'trigger', 'profiler.output_name' => 'profile%R']);
$server = new NginxFpm($site);

$response = $server->get('/index.php/order?XDEBUG_TRIGGER=1');
Check::same('the response comes while the script is held', 'the response', $response->body);
Check::same('there is no file yet', false, file_exists($response->profilePath));

touch($site->writable('tmp') . '/go');
// The pool has one worker, so this is answered only when the first request is over.
Check::same('the worker serves the next request', 'the response', $server->get('/index.php')->body);
Check::same('the file is the one promised', [$response->profilePath], $site->files());

$profile = $site->profile($response->profilePath);
$calls = array_map(fn (string $name) => $profile->function($name)->calls, ['respond', 'afterwards', 'at_shutdown']);
Check::same('it has the work before and after', [1, 1, 1], $calls);
Check::same('it names the script', 'www/index.php', $profile->header['cmd']);
Check::same('it names the request', 'GET /index.php/order', $profile->descriptions['Request']);
Check::same('it ended normally', 'normally', $profile->descriptions['Ended']);
Check::same('nothing is logged', '', $site->errors());
?>
--EXPECT--
ok: the response comes while the script is held
ok: there is no file yet
ok: the worker serves the next request
ok: the file is the one promised
ok: it has the work before and after
ok: it names the script
ok: it names the request
ok: it ended normally
ok: nothing is logged
