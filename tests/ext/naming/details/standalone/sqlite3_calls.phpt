--TEST--
SQLite3's queries and statements are named by their shapes
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessExtensions('sqlite3');
?>
--FILE--
<?php

use Support\{Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

function program(string $code): Script
{
    $connect = '$db = new SQLite3(":memory:"); $db->exec("CREATE TABLE users (id, name)");';
    return (new Script("<?php $connect\n$code"))->ini(['profiler.details' => 'sql']);
}

Frames::checkAnnotated('calls', program(<<<'PHP'
$db->exec("INSERT INTO users VALUES (1, 'Ann')"); //: php::SQLite3->exec INSERT INTO users VALUES (?)
$result = $db->query('SELECT * FROM users WHERE id = 1'); //: php::SQLite3->query SELECT * FROM users WHERE id = ?
echo json_encode($result->fetchArray()); //: php::SQLite3Result->fetchArray
echo $db->querySingle("SELECT id FROM users WHERE name = 'Ann'"); //: php::SQLite3->querySingle SELECT id FROM users WHERE name = ?
$byId = $db->prepare('SELECT name FROM users WHERE id = :id'); //: php::SQLite3->prepare SELECT name FROM users WHERE id = ?
$all = $db->prepare(query: 'SELECT * FROM users'); //: php::SQLite3->prepare SELECT * FROM users
$byId->bindValue('id', 1);
echo json_encode($byId->execute()->fetchArray()); //: php::SQLite3Stmt->execute SELECT name FROM users WHERE id = ?
$execute = $all->execute(...);
$execute(); //: php::SQLite3Stmt->execute SELECT * FROM users
class Heir extends SQLite3 {}
(new Heir(':memory:'))->prepare('SELECT 1 AS heir')->execute(); //: php::SQLite3->prepare SELECT ? AS heir | php::SQLite3Stmt->execute SELECT ? AS heir
var_dump(@$db->prepare('SELECT 1 FROM absent'), $db->lastErrorMsg()); //: php::SQLite3->prepare SELECT ? FROM absent
PHP));

Frames::checkAnnotated('reused handles, and a Stringable', program(<<<'PHP'
class Query { function __toString() { echo "converted\n"; return 'SELECT 1'; } }
$query = new Query();
$statement = $db->prepare('SELECT id FROM users');
$statement->execute(); //: php::SQLite3Stmt->execute SELECT id FROM users
$handle = spl_object_id($statement);
$statement->close();
unset($statement);
$statement = $db->prepare('SELECT name FROM users');
spl_object_id($statement) === $handle or exit(1);
$statement->execute(); //: php::SQLite3Stmt->execute SELECT name FROM users
$db->query($query); //: php::SQLite3->query
$db->prepare($query); //: php::SQLite3->prepare
PHP));

Frames::checkAnnotated('prepared before the recording', program(<<<'PHP'
$statement = $db->prepare('SELECT 1 AS early');
function run($statement) {
    $statement->execute(); //: php::SQLite3Stmt->execute SELECT ? AS early
}
ini_get('profiler.mode') === 'off' || profiler_start();
run($statement);
PHP)->ini(['profiler.start_with_request' => 'no']));

Frames::checkSampled('samples in a callback of the query', program(<<<'PHP'
require __DIR__ . '/unseen.inc';
$db->createFunction('pause', function ($ms) { while (unseen()) usleep(1000 * $ms); });
$db->querySingle('SELECT pause(10)'); //: php::SQLite3->querySingle SELECT pause(?)
$statement = $db->prepare('SELECT pause(10) AS prepared');
$statement->execute(); //: php::SQLite3Stmt->execute SELECT pause(?) AS prepared
PHP)->withUnseen());
?>
--EXPECT--
ok: calls
ok: reused handles, and a Stringable
ok: prepared before the recording
ok: samples in a callback of the query
