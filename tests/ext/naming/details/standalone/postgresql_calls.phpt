--TEST--
Queries and statements on PostgreSQL are named by their shapes, traced or sampled
--SKIPIF--
<?php

use Support\{Clients, PostgreSql};

require __DIR__ . '/../../../../support/autoload.inc';

PostgreSql::skipUnlessProvided();
Clients::skipUnlessAvailable(Clients::POSTGRESQL);
?>
--FILE--
<?php

use Support\{Clients, Frames, PostgreSql, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$server = new PostgreSql();
$program = function (string $code) use ($server): Script {
    $connect = "\$dsn = '{$server->dsn()}'; \$db = pg_connect(\$login = '{$server->connectionString()}');"
        . ' pg_query($db, "CREATE TEMPORARY TABLE users (id INT, name TEXT)");'
        . ' function drain($db) { while ($result = pg_get_result($db)) echo pg_result_status($result); }';
    return Clients::loadInto(new Script("<?php $connect\n$code"), Clients::POSTGRESQL)->ini(['profiler.details' => 'sql']);
};

Frames::checkAnnotated('with a connection', $program(<<<'PHP'
pg_query($db, "INSERT INTO users VALUES (1, 'Ann')"); //: php::pg_query INSERT INTO users VALUES (?)
$result = pg_exec($db, 'SELECT * FROM users WHERE id IN (1, 2, 3)'); //: php::pg_exec SELECT * FROM users WHERE id IN (?)
echo json_encode(pg_fetch_all($result)); //: php::pg_fetch_all
pg_query_params($db, 'SELECT name FROM users WHERE id = $1', [1]); //: php::pg_query_params SELECT name FROM users WHERE id = ?
pg_prepare($db, 'find', 'SELECT id FROM users WHERE name = $1'); //: php::pg_prepare SELECT id FROM users WHERE name = ?
pg_prepare($db, 'remove', 'DELETE FROM users WHERE id = $1'); //: php::pg_prepare DELETE FROM users WHERE id = ?
echo pg_num_rows(pg_execute($db, 'find', ['Ann'])); //: php::pg_execute SELECT id FROM users WHERE name = ?
pg_execute($db, 'remove', [2]); //: php::pg_execute DELETE FROM users WHERE id = ?
pg_send_query($db, 'SELECT 1 AS sent'); drain($db); //: php::pg_send_query SELECT ? AS sent
pg_send_query_params($db, 'SELECT $1 AS sent', [1]); drain($db); //: php::pg_send_query_params SELECT ? AS sent
pg_send_prepare($db, 'sent', 'SELECT $1 AS later'); drain($db); //: php::pg_send_prepare SELECT ? AS later
pg_send_execute($db, 'sent', [1]); drain($db); //: php::pg_send_execute SELECT ? AS later
pg_execute($db, 'sent', [1]); //: php::pg_execute SELECT ? AS later
pg_query(query: 'SELECT 1 AS named', connection: $db); //: php::pg_query SELECT ? AS named
$execute = pg_execute(...);
$execute($db, 'find', ['Ann']); //: php::pg_execute SELECT id FROM users WHERE name = ?
PHP));

Frames::checkAnnotated('with the default connection', $program(<<<'PHP'
error_reporting(E_ALL & ~E_DEPRECATED);
pg_query('SELECT * FROM users WHERE id = 1'); //: php::pg_query SELECT * FROM users WHERE id = ?
pg_exec('SELECT * FROM users WHERE id = 1'); //: php::pg_exec SELECT * FROM users WHERE id = ?
pg_query_params('SELECT name FROM users WHERE id = $1', [1]); //: php::pg_query_params SELECT name FROM users WHERE id = ?
pg_prepare('implicit', 'SELECT 1 AS implicit'); //: php::pg_prepare SELECT ? AS implicit
pg_prepare($db, 'explicit', 'SELECT 1 AS explicit');
pg_execute('implicit', []); //: php::pg_execute SELECT ? AS implicit
pg_execute($db, 'implicit', []); //: php::pg_execute SELECT ? AS implicit
pg_execute('explicit', []); //: php::pg_execute SELECT ? AS explicit
PHP));

Frames::checkAnnotated('one name on two connections', $program(<<<'PHP'
$other = pg_connect($login, PGSQL_CONNECT_FORCE_NEW);
pg_prepare($db, 'same', 'SELECT 1 AS first');
pg_prepare($other, 'same', 'SELECT 1 AS second');
pg_execute($db, 'same', []); //: php::pg_execute SELECT ? AS first
pg_execute($other, 'same', []); //: php::pg_execute SELECT ? AS second
pg_field_name(@pg_execute('same', []), 0) === 'second' or exit(1); //: php::pg_execute SELECT ? AS second
PHP));

Frames::checkAnnotated("a statement's life", $program(<<<'PHP'
pg_prepare($db, '', 'SELECT 1 AS first');
pg_execute($db, '', []); //: php::pg_execute SELECT ? AS first
pg_prepare($db, '', 'SELECT 1 AS second');
pg_execute($db, '', []); //: php::pg_execute SELECT ? AS second
pg_prepare($db, 'kept', 'SELECT 1 AS first');
var_dump(@pg_prepare($db, 'kept', 'SELECT 1 AS refused')); //: php::pg_prepare SELECT ? AS refused
pg_field_name(pg_execute($db, 'kept', []), 0) === 'first' or exit(1); //: php::pg_execute SELECT ? AS first
pg_query($db, 'DEALLOCATE kept');
pg_prepare($db, 'kept', 'SELECT 1 AS second');
pg_execute($db, 'kept', []); //: php::pg_execute SELECT ? AS second
$handle = spl_object_id($db);
pg_close($db);
unset($db);
$db = pg_connect($login);
spl_object_id($db) === $handle or exit(1);
var_dump(@pg_execute($db, 'kept', [])); //: php::pg_execute
PHP));

Frames::checkAnnotated('failures, and a Stringable', $program(<<<'PHP'
var_dump(@pg_query($db, 'SELECT 1 FROM absent'), pg_last_error($db)); //: php::pg_query SELECT ? FROM absent
var_dump(@pg_execute($db, 'absent', [])); //: php::pg_execute
try { pg_execute(); } catch (Error $e) { echo $e->getMessage(); } //: php::pg_execute
class Query { function __toString() { echo "converted\n"; return 'SELECT 1'; } }
pg_query($db, new Query()); //: php::pg_query
@pg_query(new Query()); //: php::pg_query
pg_prepare($db, 'name', new Query()); //: php::pg_prepare
@pg_execute($db, new Query(), []); //: php::pg_execute
PHP));

Frames::checkAnnotated('prepared before the recording', $program(<<<'PHP'
pg_prepare($db, 'early', 'SELECT 1 AS early');
function run($db) {
    pg_execute($db, 'early', []); //: php::pg_execute SELECT ? AS early
}
ini_get('profiler.mode') === 'off' || profiler_start();
run($db);
PHP)->ini(['profiler.start_with_request' => 'no']));

$slow = $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) pg_query($db, 'SELECT pg_sleep(' . mt_rand(10, 11) / 1000 . ')'); //: php::pg_query SELECT pg_sleep(?)
while (unseen()) pg_query_params($db, 'SELECT pg_sleep($1)', [0.01]); //: php::pg_query_params SELECT pg_sleep(?)
pg_prepare($db, 'pause', 'SELECT pg_sleep($1) AS prepared');
while (unseen()) pg_execute($db, 'pause', [0.01]); //: php::pg_execute SELECT pg_sleep(?) AS prepared
$pdo = new PDO($dsn);
while (unseen()) $pdo->query('SELECT pg_sleep(0.01)'); //: php::PDO->query SELECT pg_sleep(?)
while (unseen()) $pdo->prepare('SELECT pg_sleep(:s)')->execute(['s' => 0.01]); //: php::PDOStatement->execute SELECT pg_sleep(?)
PHP)->withUnseen()->withoutComparison();
Frames::checkAnnotated('slow queries, traced', $slow);
Frames::checkSampled('slow queries, sampled', $slow);
?>
--EXPECT--
ok: with a connection
ok: with the default connection
ok: one name on two connections
ok: a statement's life
ok: failures, and a Stringable
ok: prepared before the recording
ok: slow queries, traced
ok: slow queries, sampled
