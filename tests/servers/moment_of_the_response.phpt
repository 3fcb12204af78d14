--TEST--
The timeline marks when the response was sent, and the file has the status and the number of queries
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site, Trace};

require __DIR__ . '/../support/autoload.inc';

$page = <<<'PHP'
<?php
function before() { usleep(30000); }
function afterwards() { usleep(30000); }
$db = new PDO('sqlite::memory:');
$db->query('SELECT 1');
$db->prepare('SELECT 2')->execute();
http_response_code(404);
before();
fastcgi_finish_request();
afterwards();
fastcgi_finish_request();
PHP;
$site = new Site(['index.php' => $page], ['profiler.format' => 'cachegrind,trace'], ['pdo', 'pdo_sqlite']);
$server = new NginxFpm($site);
$server->get('/');
$server->waitUntil(fn () => count($site->files()) === 2, 'the files');

[$cachegrind, $trace] = [$site->profile($site->files()[0]), new Trace($site->files()[1])];
Check::between(
    'the mark',
    $trace->named('before')[0]['end'],
    $trace->named('afterwards')[0]['start'],
    $trace->marks['response sent'],
);
['Status' => $status, 'Queries' => $queries, 'Opcache' => $opcache] = $cachegrind->descriptions;
echo "status $status, $queries queries, opcache $opcache\n", $site->errors();
?>
--EXPECT--
ok: the mark
status 404, 2 queries, opcache on
