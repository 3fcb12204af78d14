--TEST--
curl's requests are named by method and host, one at a time or several at once
--SKIPIF--
<?php

use Support\Clients;

require __DIR__ . '/../../../../support/autoload.inc';

Clients::skipUnlessAvailable(Clients::CURL);
?>
--FILE--
<?php

use Support\{Clients, Frames, RecordingServer};

require __DIR__ . '/../../../../support/autoload.inc';

$server = new RecordingServer();
$program = fn (string $code) => Clients::loadInto($server->client("<?php\n$code"), Clients::CURL);

Frames::checkAnnotated('single requests', $program(<<<'PHP'
$curl = curl_init('http://ADDRESS/path?query#fragment');
curl_exec($curl); //: php::curl_exec GET ADDRESS
curl_setopt($curl, CURLOPT_POSTFIELDS, 'a=1');
[$copy, $clone] = [curl_copy_handle($curl), clone $curl];
curl_setopt($curl, CURLOPT_CUSTOMREQUEST, 'PATCH');
curl_exec($curl); //: php::curl_exec PATCH ADDRESS
curl_exec($copy); //: php::curl_exec POST ADDRESS
curl_exec($clone); //: php::curl_exec POST ADDRESS
curl_reset($curl);
curl_setopt($curl, CURLOPT_URL, 'ADDRESS/without-scheme');
curl_exec(handle: $curl); //: php::curl_exec GET ADDRESS
$exec = curl_exec(...);
$exec($copy); //: php::curl_exec POST ADDRESS
$handle = spl_object_id($clone);
unset($clone);
$reused = curl_init('http://ADDRESS/');
spl_object_id($reused) === $handle or exit(1);
curl_exec($reused); //: php::curl_exec GET ADDRESS
curl_setopt_array($curl, [CURLOPT_CONNECT_TO => ['::ADDRESS'], CURLOPT_URL => 'http://API.Example.test/']);
curl_exec($curl); //: php::curl_exec GET api.example.test
$url = 'http://user:p%40ss@ADDRESS/'; $method = 'DELETE';
curl_setopt_array($curl, [CURLOPT_URL => &$url, CURLOPT_CUSTOMREQUEST => &$method]);
$url = $method = 'changed';
curl_exec($curl); //: php::curl_exec DELETE ADDRESS
class Url { function __toString() { echo "converted\n"; return 'http://ADDRESS/'; } }
curl_setopt($curl, CURLOPT_URL, new Url());
curl_exec($curl);
try { curl_exec(1); } catch (Error $e) { echo $e->getMessage(); } //: php::curl_exec
PHP));

Frames::checkAnnotated('ports, and options that were not applied', $program(<<<'PHP'
[$host, $port] = explode(':', 'ADDRESS');
$curl = curl_init("http://$host/");
curl_setopt($curl, CURLOPT_PORT, (int) $port);
curl_exec($curl); //: php::curl_exec GET ADDRESS
curl_setopt($curl, CURLOPT_URL, "http://$host:1/");
curl_exec($curl); //: php::curl_exec GET ADDRESS
$set = function (array $options) use ($curl) { try { curl_setopt_array($curl, $options); } catch (Error) { echo 'no'; } };
$set([99999 => 1, CURLOPT_PORT => 1, CURLOPT_CUSTOMREQUEST => 'PUT']);
curl_exec($curl); //: php::curl_exec GET ADDRESS
$set([CURLOPT_CUSTOMREQUEST => 'PATCH', CURLOPT_SSLVERSION => 99999, CURLOPT_PORT => 1]);
curl_exec($curl); //: php::curl_exec PATCH ADDRESS
$set([CURLOPT_CUSTOMREQUEST => 'PUT', 'text' => 1, CURLOPT_PORT => 1, CURLOPT_VERBOSE => false]);
curl_exec($curl); //: php::curl_exec PUT ADDRESS
$set([CURLOPT_VERBOSE => false, CURLOPT_CUSTOMREQUEST => 'DELETE', 99999 => 1]);
curl_exec($curl); //: php::curl_exec ? ADDRESS
PHP));

Frames::checkAnnotated('bad arguments', $program(<<<'PHP'
$curl = curl_init('http://ADDRESS/');
$names = 'init copy_handle reset setopt setopt_array multi_init multi_close multi_add_handle multi_remove_handle';
foreach (explode(' ', $names) as $name) {
    foreach ([[], [null], [null, $curl], [[], []], [$curl, null, 1, 2], [curl_multi_init(), 1]] as $arguments) {
        try { @"curl_$name"(...$arguments); } catch (Error $e) { echo $e->getMessage(), "\n"; }
    }
}
curl_exec($curl); //: php::curl_exec GET ADDRESS
PHP));

Frames::checkAnnotated('set up before the recording', $program(<<<'PHP'
$curl = curl_init('http://ADDRESS/');
curl_setopt($curl, CURLOPT_NOBODY, true);
function run($curl) {
    curl_exec($curl); //: php::curl_exec HEAD ADDRESS
}
ini_get('profiler.mode') === 'off' || profiler_start();
run($curl);
PHP)->ini(['profiler.start_with_request' => 'no']));

$request = <<<'PHP'
function request($method, $path = '') {
    $curl = curl_init("http://ADDRESS/$path");
    curl_setopt_array($curl, [CURLOPT_CUSTOMREQUEST => $method, CURLOPT_RETURNTRANSFER => true]);
    return $curl;
}
$multi = curl_multi_init();

PHP;
Frames::checkAnnotated('several at once', $program($request . <<<'PHP'
curl_multi_exec($multi, $running); //: php::curl_multi_exec
curl_multi_add_handle($multi, $put = request('PUT')); //: php::curl_multi_add_handle PUT ADDRESS
curl_multi_exec($multi, $running); //: php::curl_multi_exec PUT ADDRESS
curl_multi_add_handle($multi, request('GET', 'one')); //: php::curl_multi_add_handle GET ADDRESS
curl_multi_add_handle($multi, request('GET', 'two'));
curl_multi_exec($multi, $running); //: php::curl_multi_exec GET ADDRESS, PUT ADDRESS
curl_multi_add_handle($multi, request('PATCH'));
curl_multi_select($multi, 0); //: php::curl_multi_select GET ADDRESS, PATCH ADDRESS, PUT ADDRESS
curl_multi_add_handle($multi, $delete = request('DELETE'));
do {
    curl_multi_select($multi, 0.01); //: php::curl_multi_select DELETE ADDRESS, GET ADDRESS, PATCH ADDRESS, ...
    curl_multi_exec($multi, $running); //: php::curl_multi_exec DELETE ADDRESS, GET ADDRESS, PATCH ADDRESS, ...
} while ($running);
echo curl_multi_getcontent($put), curl_multi_getcontent($delete);
curl_multi_remove_handle($multi, $put);
curl_multi_remove_handle($multi, $delete);
curl_multi_exec($multi, $running); //: php::curl_multi_exec GET ADDRESS, PATCH ADDRESS
$other = curl_multi_init();
curl_multi_add_handle($other, $put);
do curl_multi_exec($other, $running); while ($running); //: php::curl_multi_exec PUT ADDRESS
$handle = spl_object_id($other);
unset($other);
$other = curl_multi_init();
spl_object_id($other) === $handle or exit(1);
curl_multi_exec($other, $running); //: php::curl_multi_exec
PHP));

Frames::checkAnnotated('a label follows each change', $program($request . <<<'PHP'
foreach (['DELETE', 'GET', 'PUT'] as $method) curl_multi_add_handle($multi, $curls[$method] = request($method));
curl_multi_select($multi, 0); //: php::curl_multi_select DELETE ADDRESS, GET ADDRESS, PUT ADDRESS
curl_multi_remove_handle($multi, $curls['GET']);
curl_multi_select($multi, 0); //: php::curl_multi_select DELETE ADDRESS, PUT ADDRESS
curl_setopt($curls['PUT'], CURLOPT_CUSTOMREQUEST, 'PATCH');
curl_multi_select($multi, 0); //: php::curl_multi_select DELETE ADDRESS, PATCH ADDRESS
curl_reset($curls['DELETE']);
$copy = clone $curls['PUT'];
curl_multi_select($multi, 0); //: php::curl_multi_select GET ?, PATCH ADDRESS
curl_multi_add_handle($other = curl_multi_init(), $curls['GET']);
curl_multi_select($other, 0); //: php::curl_multi_select GET ADDRESS
curl_multi_select($multi, 0); //: php::curl_multi_select GET ?, PATCH ADDRESS
curl_multi_close($multi);
curl_multi_select($multi, 0); //: php::curl_multi_select
$handle = spl_object_id($other);
unset($other);
spl_object_id($heir = request('HEAD')) === $handle or exit(1);
curl_multi_add_handle($multi, $heir);
curl_multi_add_handle($multi, $copy);
unset($curls);
curl_multi_select($multi, 0); //: php::curl_multi_select HEAD ADDRESS, PATCH ADDRESS
PHP));

Frames::checkSampled('slow requests, sampled', $program($request . <<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) curl_exec(request('PUT', 'slow')); //: php::curl_exec PUT ADDRESS
while (unseen()) {
    $multi = curl_multi_init();
    curl_multi_add_handle($multi, request('GET', 'slow'));
    curl_multi_add_handle($multi, request('DELETE', 'slow'));
    while (curl_multi_exec($multi, $running) === CURLM_OK && $running) curl_multi_select($multi); //: php::curl_multi_select DELETE ADDRESS, GET ADDRESS
}
PHP)->withUnseen()->withoutComparison());

Frames::checkSecrets($program(<<<'PHP'
foreach (['http://hunter:hunter@ADDRESS/slow/hunter?hunter#hunter', 'hunter:hunter@ADDRESS?hunter', 'http://ADDRESS#a@hunter', 'http://ADDRESS/a@hunter'] as $url) {
    $curl = curl_init($url);
    curl_setopt_array($curl, [CURLOPT_POSTFIELDS => 'hunter', CURLOPT_CONNECT_TO => ['::ADDRESS']]);
    curl_exec($curl) or exit(1);
}
PHP), "curl_exec POST $server->address", ['hunter']);
?>
--EXPECT--
ok: single requests
ok: ports, and options that were not applied
ok: bad arguments
ok: set up before the recording
ok: several at once
ok: a label follows each change
ok: slow requests, sampled
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
