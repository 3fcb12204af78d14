--TEST--
Calls of Memcached are named by command and the shape of the key
--SKIPIF--
<?php

use Support\{Clients, Database};

require __DIR__ . '/../../../../support/autoload.inc';

Database::skipUnlessProvided();
Clients::skipUnlessAvailable(Clients::MEMCACHED);
?>
--FILE--
<?php

use Support\{CacheServer, Frames};

require __DIR__ . '/../../../../support/autoload.inc';

$server = CacheServer::memcached();
$program = fn (string $code) => $server->client(<<<PHP
<?php
\$cache = new Memcached();
\$cache->addServer('SOCKET', 0);
\$cache->flush() or exit(1);
// A client whose server never answers.
function stalled() {
    static \$socket;
    \$socket ??= stream_socket_server('tcp://127.0.0.1:0');
    \$cache = new Memcached();
    \$cache->setOption(Memcached::OPT_POLL_TIMEOUT, 30);
    \$cache->addServer('127.0.0.1', parse_url(stream_socket_get_name(\$socket, false), PHP_URL_PORT));
    return \$cache;
}
$code
PHP);

Frames::checkAnnotated('commands', $program(<<<'PHP'
foreach ([1, 22, 333] as $id) $cache->set("user:$id:name", 'Jane'); //: php::Memcached->set SET user:?:name
echo $cache->get('user:22:name'); //: php::Memcached->get GET user:?:name
echo $cache->add(value: 1, key: 'visits_7'); //: php::Memcached->add ADD visits_?
echo $cache->increment('visits_7'); //: php::Memcached->increment INCREMENT visits_?
echo $cache->setMulti(['post:1' => 'a', 'other' => 'b']); //: php::Memcached->setMulti SET post:?
echo implode($cache->getMulti(['post:1', 'other'])); //: php::Memcached->getMulti GET post:?
echo $cache->getByKey('server', 'post:1'); //: php::Memcached->getByKey GET post:?
$token = $cache->get('post:1', null, Memcached::GET_EXTENDED)['cas'];
echo $cache->cas($token, 'post:1', 'c'); //: php::Memcached->cas CAS post:?
echo count($cache->deleteMulti(['post:1'])); //: php::Memcached->deleteMulti DELETE post:?
echo $cache->getResultCode(); //: php::Memcached->getResultCode
PHP));

Frames::checkSampled('a slow command, sampled', $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) stalled()->get('user:7'); //: php::Memcached->get GET user:?
PHP)->withUnseen()->withoutComparison());

Frames::checkSecrets($program(<<<'PHP'
stalled()->set('login:hunter@example.com', 'hunter');
$cache->setByKey('hunter', 'token_hunter', 'hunter');
$cache->setMulti([7 => 'hunter']);
$cache->setEncodingKey('hunter');
PHP), 'set SET login:?', ['hunter']);
?>
--EXPECT--
ok: commands
ok: a slow command, sampled
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
