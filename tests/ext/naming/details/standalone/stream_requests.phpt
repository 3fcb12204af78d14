--TEST--
Requests through PHP's streams are named by method and host, and local files are not
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessExtensions('zlib');
?>
--FILE--
<?php

use Support\{Check, Frames, RecordingServer};

require __DIR__ . '/../../../../support/autoload.inc';

$server = new RecordingServer();

$script = $server->client(<<<'PHP'
<?php
function with($method) { return stream_context_create(['http' => ['method' => $method]]); }
$url = 'http://ADDRESS/path?query';
echo file_get_contents($url); //: php::file_get_contents GET ADDRESS
echo file_get_contents($url, false, with('POST')); //: php::file_get_contents POST ADDRESS
echo file_get_contents(context: with('PUT'), filename: $url); //: php::file_get_contents PUT ADDRESS
echo file_get_contents('HTTP://ADDRESS', false, stream_context_create()); //: php::file_get_contents GET ADDRESS
echo fgets(fopen($url, 'r')); //: php::fopen GET ADDRESS
echo fgets(fopen($url, 'r', false, with('DELETE'))); //: php::fopen DELETE ADDRESS
echo count(file($url)); //: php::file GET ADDRESS
echo count(file($url, 0, with('PATCH'))); //: php::file PATCH ADDRESS
readfile($url); //: php::readfile GET ADDRESS
readfile($url, false, with('POST')); //: php::readfile POST ADDRESS
echo get_headers($url)[0]; //: php::get_headers GET ADDRESS
echo get_headers($url, false, with('HEAD'))[0]; //: php::get_headers HEAD ADDRESS
copy($url, 'copy'); //: php::copy GET ADDRESS
copy($url, 'copy', with('POST')); //: php::copy POST ADDRESS
echo file_get_contents($url, false, with(5)); //: php::file_get_contents GET ADDRESS
stream_context_set_default(['http' => ['method' => 'OPTIONS']]);
echo file_get_contents($url); //: php::file_get_contents OPTIONS ADDRESS
echo file_get_contents($url, false, null); //: php::file_get_contents OPTIONS ADDRESS
echo get_headers($url)[0]; //: php::get_headers OPTIONS ADDRESS
echo file_get_contents($url, false, stream_context_create()); //: php::file_get_contents GET ADDRESS
PHP);
Frames::checkAnnotated('requests', $script);
$methods = array_map(fn (array $frames) => explode(' ', $frames[0])[1], Frames::annotations($script));
Check::same('the server received those methods, in both runs', [...$methods, ...$methods], $server->takeMethods());

Frames::checkAnnotated('other streams, and bad arguments', $server->client(<<<'PHP'
<?php
copy(__FILE__, 'http'); //: php::copy
echo strlen(file_get_contents('http')); //: php::file_get_contents
echo count(file('file://' . __FILE__)); //: php::file
fopen('php://memory', 'r'); //: php::fopen
readfile('data://text/plain,http://ADDRESS/'); //: php::readfile
class Url { function __toString() { echo "converted\n"; return 'http://ADDRESS/'; } }
echo file_get_contents(new Url()); //: php::file_get_contents
fclose($closed = fopen('php://memory', 'r'));
foreach ([STDIN, $closed, 'text'] as $context) {
    try { file_get_contents('http://ADDRESS/', false, $context); } catch (TypeError $e) { echo $e->getMessage(); }
}
// No default context may appear as a side effect.
echo get_resource_id(fopen('php://memory', 'r'));
PHP));

Frames::checkAnnotated('a request that fails', $server->client(<<<'PHP'
<?php
// The server speaks no TLS, and hangs up.
var_dump(@file_get_contents('https://ADDRESS/')); //: php::file_get_contents GET ADDRESS
PHP));

Frames::checkSecrets($server->client(<<<'PHP'
<?php
$context = stream_context_create(['http' => ['method' => 'POST', 'header' => 'Content-Type: hunter', 'content' => 'hunter']]);
foreach (['hunter:hunter@ADDRESS/slow/hunter?hunter#hunter', 'ADDRESS?hunter', 'ADDRESS/a@hunter'] as $url) {
    file_get_contents("http://$url", false, $context) or exit(1);
}
PHP), "file_get_contents POST $server->address", ['hunter']);
?>
--EXPECT--
ok: requests
ok: the server received those methods, in both runs
ok: other streams, and bad arguments
ok: a request that fails
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
