--TEST--
With "urls", a request's label also has its path, less ids and secrets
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
$program = fn (string $code, string $details = 'urls') =>
    Clients::loadInto($server->client("<?php\n$code"), Clients::CURL)->ini(['profiler.details' => $details]);

Frames::checkAnnotated('single requests', $program(<<<'PHP'
foreach ([1, 22] as $id) file_get_contents("http://ADDRESS/users/$id/orders?page=$id"); //: php::file_get_contents GET ADDRESS/users/?/orders
file_get_contents('http://ADDRESS'); //: php::file_get_contents GET ADDRESS/
$curl = curl_init('http://ADDRESS/v1/users/42');
curl_exec($curl); //: php::curl_exec GET ADDRESS/v1/users/?
$copy = clone $curl;
curl_setopt_array($curl, [CURLOPT_URL => 'ADDRESS/orders#top', CURLOPT_POSTFIELDS => 'a=1']);
curl_exec($curl); //: php::curl_exec POST ADDRESS/orders
curl_exec($copy); //: php::curl_exec GET ADDRESS/v1/users/?
try { curl_setopt_array($curl, [CURLOPT_VERBOSE => false, CURLOPT_URL => 'ADDRESS/other', 99999 => 1]); } catch (Error) {}
curl_exec($curl); //: php::curl_exec POST ?
PHP));

Frames::checkAnnotated('several at once', $program(<<<'PHP'
$multi = curl_multi_init();
foreach ([1, 22] as $id) curl_multi_add_handle($multi, curl_init("http://ADDRESS/v1/users/$id")); //: php::curl_multi_add_handle GET ADDRESS/v1/users/?
curl_multi_select($multi, 0); //: php::curl_multi_select GET ADDRESS/v1/users/?
curl_multi_add_handle($multi, curl_init('http://ADDRESS/v1/user'));
curl_multi_select($multi, 0); //: php::curl_multi_select GET ADDRESS/v1/...
curl_multi_add_handle($multi, curl_init('http://ADDRESS/'));
curl_multi_select($multi, 0); //: php::curl_multi_select GET ADDRESS/...
curl_setopt($post = curl_init('http://ADDRESS/orders'), CURLOPT_POSTFIELDS, 'a=1');
curl_multi_add_handle($multi, $post);
curl_multi_select($multi, 0); //: php::curl_multi_select GET ADDRESS, POST ADDRESS
PHP));

Frames::checkAnnotated('"all" has no paths', $program(<<<'PHP'
curl_exec(curl_init('http://ADDRESS/users')); //: php::curl_exec GET ADDRESS
file_get_contents('http://ADDRESS/users'); //: php::file_get_contents GET ADDRESS
PHP, 'all'));

Frames::checkSampled('slow requests, sampled with "everything"', $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) curl_exec(curl_init('http://ADDRESS/slow/42')); //: php::curl_exec GET ADDRESS/slow/?
PHP, 'everything')->withUnseen()->withoutComparison());

Frames::checkSecrets($program(<<<'PHP'
foreach (['hunter:hunter@ADDRESS/slow/token/hunter?hunter#hunter', 'ADDRESS?a=/hunter', 'ADDRESS/hunter%40example.com'] as $url) {
    curl_exec(curl_init("http://$url")) or exit(1);
    file_get_contents("http://$url") or exit(1);
}
PHP), "curl_exec GET $server->address/slow/token/?", ['hunter']);
?>
--EXPECT--
ok: single requests
ok: several at once
ok: "all" has no paths
ok: slow requests, sampled with "everything"
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
