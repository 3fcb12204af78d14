--TEST--
Queries and statements on MariaDB are named by their shapes, traced or sampled
--SKIPIF--
<?php

use Support\{Clients, MariaDb};

require __DIR__ . '/../../../../support/autoload.inc';

MariaDb::skipUnlessProvided();
Clients::skipUnlessAvailable(Clients::MYSQL);
?>
--FILE--
<?php

use Support\{Clients, Frames, MariaDb, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$server = new MariaDb();
$program = function (string $code) use ($server): Script {
    $connect = sprintf(
        '$dsn = "%s"; $db = new mysqli(...$login = %s); $db->query("CREATE TEMPORARY TABLE users (id INT, name TEXT)");',
        $server->dsn(),
        json_encode($server->mysqliArguments()),
    );
    return Clients::loadInto(new Script("<?php $connect\n$code"), Clients::MYSQL)->ini(['profiler.details' => 'sql']);
};

Frames::checkAnnotated('methods', $program(<<<'PHP'
$db->query("INSERT INTO users VALUES (1, 'Ann')"); //: php::mysqli->query INSERT INTO users VALUES (?)
foreach (['1', '1, 2, 3'] as $ids) $result = $db->query("SELECT * FROM users WHERE id IN ($ids)"); //: php::mysqli->query SELECT * FROM users WHERE id IN (?)
echo json_encode($result->fetch_all()); //: php::mysqli_result->fetch_all
$db->real_query('DO 1'); //: php::mysqli->real_query DO ?
$db->multi_query('DO 1; DO 2'); //: php::mysqli->multi_query DO ?; DO ?
$db->next_result();
echo $db->execute_query('SELECT name FROM users WHERE id = ?', [1])->fetch_column(); //: php::mysqli->execute_query SELECT name FROM users WHERE id = ?
$delete = $db->prepare('DELETE FROM users WHERE id = ?'); //: php::mysqli->prepare DELETE FROM users WHERE id = ?
$update = new mysqli_stmt($db, 'UPDATE users SET id = ?'); //: php::mysqli_stmt->__construct UPDATE users SET id = ?
$delete->execute([2]); //: php::mysqli_stmt->execute DELETE FROM users WHERE id = ?
$update->execute([2]); //: php::mysqli_stmt->execute UPDATE users SET id = ?
$blank = new mysqli_stmt($db); //: php::mysqli_stmt->__construct
$blank->prepare('UPDATE users SET name = ?'); //: php::mysqli_stmt->prepare UPDATE users SET name = ?
$blank->execute(['Bob']); //: php::mysqli_stmt->execute UPDATE users SET name = ?
$db->query(result_mode: MYSQLI_STORE_RESULT, query: 'SELECT 1 AS named'); //: php::mysqli->query SELECT ? AS named
$prepare = $db->prepare(...);
$execute = $prepare('DO 1')->execute(...); //: php::mysqli->prepare DO ?
$execute(); //: php::mysqli_stmt->execute DO ?
class Heir extends mysqli {}
class Statement extends mysqli_stmt {}
$heir = new Heir(...$login);
$heir->query('SELECT 1 AS heir'); //: php::mysqli->query SELECT ? AS heir
(new Statement($heir, 'DO 1'))->execute(); //: php::mysqli_stmt->__construct DO ? | php::mysqli_stmt->execute DO ?
PHP));

Frames::checkAnnotated('functions', $program(<<<'PHP'
$result = mysqli_query($db, 'SELECT * FROM users WHERE id = 1'); //: php::mysqli_query SELECT * FROM users WHERE id = ?
mysqli_fetch_all($result); //: php::mysqli_fetch_all
mysqli_real_query($db, 'DO 1'); //: php::mysqli_real_query DO ?
mysqli_multi_query($db, 'DO 1; DO 2'); //: php::mysqli_multi_query DO ?; DO ?
mysqli_next_result($db);
mysqli_execute_query($db, 'SELECT name FROM users WHERE id = ?', [1]); //: php::mysqli_execute_query SELECT name FROM users WHERE id = ?
$delete = mysqli_prepare($db, 'DELETE FROM users WHERE id = ?'); //: php::mysqli_prepare DELETE FROM users WHERE id = ?
$update = mysqli_stmt_init($db);
mysqli_stmt_prepare($update, 'UPDATE users SET id = ?'); //: php::mysqli_stmt_prepare UPDATE users SET id = ?
mysqli_stmt_execute($delete, [2]); //: php::mysqli_stmt_execute DELETE FROM users WHERE id = ?
mysqli_stmt_execute($update, [2]); //: php::mysqli_stmt_execute UPDATE users SET id = ?
@mysqli_execute($update, [2]); //: php::mysqli_execute UPDATE users SET id = ?
$delete->execute([2]); //: php::mysqli_stmt->execute DELETE FROM users WHERE id = ?
mysqli_query(query: 'SELECT 1 AS named', mysql: $db); //: php::mysqli_query SELECT ? AS named
PHP));

Frames::checkAnnotated("a statement's life", $program(<<<'PHP'
$statement = $db->prepare('DELETE FROM users');
$statement->execute(); //: php::mysqli_stmt->execute DELETE FROM users
$statement->prepare('UPDATE users SET id = 1');
$statement->execute(); //: php::mysqli_stmt->execute UPDATE users SET id = ?
$handle = spl_object_id($statement);
unset($statement);
$statement = $db->prepare('DO 1');
spl_object_id($statement) === $handle or exit(1);
$statement->execute(); //: php::mysqli_stmt->execute DO ?
unset($statement);
$statement = $db->stmt_init();
spl_object_id($statement) === $handle or exit(1);
try { $statement->execute(); } catch (Error $e) { echo $e->getMessage(); } //: php::mysqli_stmt->execute
PHP));

Frames::checkAnnotated('failures, and a Stringable', $program(<<<'PHP'
try { $db->query('SELECT 1 FROM absent'); } catch (Exception $e) { echo $e->getMessage(); } //: php::mysqli->query SELECT ? FROM absent
try { $db->prepare('SELECT 1 FROM absent'); } catch (Exception $e) { echo $e->getMessage(); } //: php::mysqli->prepare SELECT ? FROM absent
try { mysqli_stmt_execute(1); } catch (Error $e) { echo $e->getMessage(); } //: php::mysqli_stmt_execute
try { mysqli_stmt_prepare(null, 'DO 1'); } catch (Error $e) { echo $e->getMessage(); }
mysqli_report(MYSQLI_REPORT_OFF);
var_dump($db->prepare('SELECT 1 FROM absent'), $db->errno); //: php::mysqli->prepare SELECT ? FROM absent
var_dump($db->stmt_init()->prepare('DELETE FROM absent')); //: php::mysqli_stmt->prepare DELETE FROM absent
class Query { function __toString() { echo "converted\n"; return 'DO 1'; } }
$db->query(new Query()); //: php::mysqli->query
mysqli_prepare($db, new Query()); //: php::mysqli_prepare
PHP));

Frames::checkAnnotated('prepared before the recording', $program(<<<'PHP'
$statement = $db->prepare('SELECT 1 AS early');
function run($statement) {
    $statement->execute(); //: php::mysqli_stmt->execute SELECT ? AS early
}
ini_get('profiler.mode') === 'off' || profiler_start();
run($statement);
PHP)->ini(['profiler.start_with_request' => 'no']));

$slow = $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) $db->query('DO SLEEP(0.01)'); //: php::mysqli->query DO SLEEP(?)
while (unseen()) mysqli_query($db, 'SELECT SLEEP(0.01)'); //: php::mysqli_query SELECT SLEEP(?)
$statement = $db->prepare('DO SLEEP(?)');
while (unseen()) $statement->execute([0.01]); //: php::mysqli_stmt->execute DO SLEEP(?)
while (unseen()) $db->prepare('DO SLEEP(?)')->execute([0.01]); //: php::mysqli_stmt->execute DO SLEEP(?)
$pdo = new PDO($dsn);
while (unseen()) $pdo->exec('DO SLEEP(' . mt_rand(10, 11) / 1000 . ')'); //: php::PDO->exec DO SLEEP(?)
while (unseen()) $pdo->prepare('SELECT SLEEP(:s) AS emulated')->execute(['s' => 0.01]); //: php::PDOStatement->execute SELECT SLEEP(?) AS emulated
$pdo->setAttribute(PDO::ATTR_EMULATE_PREPARES, false);
while (unseen()) $pdo->prepare('SELECT SLEEP(:s) AS native')->execute(['s' => 0.01]); //: php::PDOStatement->execute SELECT SLEEP(?) AS native
function in_fiber($db) {
    while (unseen()) $db->query('SELECT SLEEP(0.01) AS fiber'); //: php::mysqli->query SELECT SLEEP(?) AS fiber
}
(new Fiber('in_fiber'))->start($db);
PHP)->withUnseen()->withoutComparison();
Frames::checkAnnotated('slow queries, traced', $slow);
Frames::checkSampled('slow queries, sampled', $slow);
?>
--EXPECT--
ok: methods
ok: functions
ok: a statement's life
ok: failures, and a Stringable
ok: prepared before the recording
ok: slow queries, traced
ok: slow queries, sampled
