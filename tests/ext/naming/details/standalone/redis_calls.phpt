--TEST--
Calls of phpredis are named by command and the shape of the key
--SKIPIF--
<?php

use Support\{Clients, Database};

require __DIR__ . '/../../../../support/autoload.inc';

Database::skipUnlessProvided();
Clients::skipUnlessAvailable(Clients::REDIS);
?>
--FILE--
<?php

use Support\{CacheServer, Check, Frames};

require __DIR__ . '/../../../../support/autoload.inc';

$server = CacheServer::redis();
$node = CacheServer::redisCluster();
$program = fn (string $code) => $server->client(<<<PHP
<?php
class Client extends Redis {}
\$redis = new Client();
\$redis->connect('SOCKET');
\$redis->flushAll();
$code
PHP);

$commands = $program(<<<'PHP'
foreach ([1, 22, 333] as $id) $redis->setex("user:$id:name", 60, 'Jane'); //: php::Redis->setex SETEX user:?:name
echo $redis->GET('user:22:name'); //: php::Redis->get GET user:?:name
echo $redis->hSet('{cart:7}/items', 'field', 1); //: php::Redis->hSet HSET {cart:?}/items
echo $redis->mset(['post:1' => 'a', 'other' => 'b']); //: php::Redis->mset MSET post:?
$key = 'post:1';
echo implode($redis->mget([&$key, 'other'])); //: php::Redis->mget MGET post:?
echo $redis->del(['post:1']), $redis->del('other', 'more'); //: php::Redis->del DEL post:? | php::Redis->del DEL other
echo $redis->publish('orders.7', 'paid'); //: php::Redis->publish PUBLISH orders.?
echo $redis->eval('return 1', ['lock:7', 'owner'], 1); //: php::Redis->eval EVAL lock:?
echo $redis->eval('return 1', ['owner']); //: php::Redis->eval EVAL
echo $redis->rawCommand('incr', 'visits:7'); //: php::Redis->rawcommand INCR visits:?
echo $redis->rawCommand('ECHO', 'value'); //: php::Redis->rawcommand ECHO
echo $redis->rawCommand('JSON.GET', 'value'); //: php::Redis->rawcommand JSON.GET
$get = $redis->get(...);
echo $get('user:1:name'); //: php::Redis->get GET user:?:name
echo $redis->_prefix('name'); //: php::Redis->_prefix
$redis->pipeline()->incr('queued'); //: php::Redis->incr INCR queued
echo implode($redis->exec()); //: php::Redis->exec
PHP);
Frames::checkAnnotated('commands', $commands);

// The sampler gives all these methods one handler, which must find the original of each.
Check::same('they do the same when sampled', 0, $commands->ini(['profiler.mode' => 'sample'])->run()->outcome->status);

Frames::checkAnnotated('unusual arguments', $program(<<<'PHP'
class Key { function __toString() { echo "converted\n"; return 'name'; } }
var_dump($redis->get(new Key()), $redis->get(7), $redis->get('')); //: php::Redis->get GET ?
var_dump($redis->mget([]), $redis->mget(['name' => 'value'])); //: php::Redis->mget MGET ?
try { @$redis->get(); } catch (Error $e) { echo $e->getMessage(); } //: php::Redis->get GET ?
try { (new Redis())->get('name'); } catch (RedisException) { echo 'down'; } //: php::Redis->get GET name
PHP));

Frames::checkAnnotated('not among the details of "all"', $program(<<<'PHP'
$redis->get('name'); //: php::Redis->get
PHP)->ini(['profiler.details' => 'all']));

Frames::checkSampled('slow commands, sampled', $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
$get = $redis->get(...);
while (unseen()) $redis->rawCommand('CLIENT', 'PAUSE', 30) && $redis->incr('visits:7'); //: php::Redis->incr INCR visits:?
while (unseen()) $redis->rawCommand('CLIENT', 'PAUSE', 30) && $get('visits:7') || exit(1); //: php::Redis->get GET visits:?
PHP)->withUnseen()->withoutComparison());

Frames::checkSecrets($program(<<<'PHP'
$redis->rawCommand('CLIENT', 'PAUSE', 30);
$redis->set('login:hunter@example.com', 'hunter');
$redis->hSet('session:hunter', 'hunter', 'hunter');
$redis->mset([7 => 'hunter']);
$redis->eval('return "hunter"', ['hunter'], 0);
foreach ([['AUTH', 'hunter'], ['AUTH hunter'], ['HELLO', 'hunter'], ['SET key', 'hunter'], ['ECHO', 'hunter']] as $words) {
    try { $redis->rawCommand(...$words); } catch (RedisException) {}
}
try { $redis->auth('hunter'); } catch (RedisException) {}
PHP), 'set SET login:?', ['hunter']);

$cluster = $node->client(<<<'PHP'
<?php
$node = new Redis();
$node->connect('SOCKET');
$node->rawCommand('CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
while (!str_contains($node->rawCommand('CLUSTER', 'INFO'), 'state:ok')) usleep(20_000);
$redis = new RedisCluster(null, ['127.0.0.1:' . $node->config('GET', 'port')['port']]);
echo $redis->mset(['user:7' => 'Jane']); //: php::RedisCluster->mset MSET user:?
echo $redis->get('user:7'); //: php::RedisCluster->get GET user:?
echo $redis->rawCommand('user:7', 'STRLEN', 'user:7'); //: php::RedisCluster->rawcommand STRLEN user:?
echo $redis->eval('return 1', ['lock:7'], 1); //: php::RedisCluster->eval EVAL lock:?
echo $redis->echo('user:7', 'value'); //: php::RedisCluster->echo
PHP);
Frames::checkAnnotated('a cluster', $cluster);
?>
--EXPECT--
ok: commands
ok: they do the same when sampled
ok: unusual arguments
ok: not among the details of "all"
ok: slow commands, sampled
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
ok: a cluster
