--TEST--
PDO's queries and statements are named by their shapes, however they are called
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessExtensions('pdo_sqlite');
?>
--FILE--
<?php

use Support\{Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

function program(string $code): Script
{
    $connect = '$pdo = new PDO("sqlite::memory:"); $pdo->exec($schema = "CREATE TABLE users (id, name)");';
    return (new Script("<?php $connect\n$code"))->ini(['profiler.details' => 'sql']);
}

Frames::checkAnnotated('plain calls', program(<<<'PHP'
echo $pdo->exec("INSERT INTO users VALUES (1, 'Ann')"); //: php::PDO->exec INSERT INTO users VALUES (?)
foreach ([1, 22, 333] as $id) $pdo->query("SELECT * FROM users WHERE id = $id"); //: php::PDO->query SELECT * FROM users WHERE id = ?
foreach (['1', '1, 2, 3'] as $ids) $pdo->query("SELECT * FROM users WHERE id IN ($ids)"); //: php::PDO->query SELECT * FROM users WHERE id IN (?)
foreach (['id', 'name'] as $column) $pdo->query("SELECT $column FROM users"); //: php::PDO->query SELECT id FROM users | php::PDO->query SELECT name FROM users
$byId = $pdo->prepare('SELECT name FROM users WHERE id = :id'); //: php::PDO->prepare SELECT name FROM users WHERE id = ?
$byName = $pdo->prepare('SELECT id FROM users WHERE name = ?'); //: php::PDO->prepare SELECT id FROM users WHERE name = ?
$byId->execute(['id' => 1]); //: php::PDOStatement->execute SELECT name FROM users WHERE id = ?
$byName->execute(['Ann']); //: php::PDOStatement->execute SELECT id FROM users WHERE name = ?
echo $byId->fetchColumn(), count($byName->fetchAll()); //: php::PDOStatement->fetchColumn | php::PDOStatement->fetchAll
$pdo->query('SELECT 1 FROM users')->execute(); //: php::PDOStatement->execute SELECT ? FROM users
PHP));

Frames::checkAnnotated('other ways to call', program(<<<'PHP'
$pdo->query(fetchMode: PDO::FETCH_NUM, query: 'SELECT 1 AS named'); //: php::PDO->query SELECT ? AS named
$pdo->prepare(options: [], query: 'SELECT 1 AS named')->execute(params: []); //: php::PDO->prepare SELECT ? AS named | php::PDOStatement->execute SELECT ? AS named
$pdo->query(...['SELECT 1 AS spread']); //: php::PDO->query SELECT ? AS spread
$query = $pdo->query(...);
$query('SELECT 1 AS callable'); //: php::PDO->query SELECT ? AS callable
$execute = $pdo->prepare('SELECT 1 AS callable')->execute(...);
$execute(); //: php::PDOStatement->execute SELECT ? AS callable
$method = [$pdo, 'query'];
$method('SELECT 1 AS pair'); //: php::PDO->query SELECT ? AS pair
$text = 'SELECT 1 AS reference'; $alias = &$text;
$pdo->query($alias); //: php::PDO->query SELECT ? AS reference
PHP));

Frames::checkAnnotated('subclasses', program(<<<'PHP'
class Heir extends PDO {}
class Statement extends PDOStatement {}
class Logged extends PDO {
    function exec(string $statement): int|false {
        return parent::exec("$statement WHERE id = 5"); //: php::PDO->exec DELETE FROM users WHERE id = ?
    }
}
$heir = new Heir('sqlite::memory:', options: [PDO::ATTR_STATEMENT_CLASS => [Statement::class]]);
$heir->query('SELECT 1 AS heir'); //: php::PDO->query SELECT ? AS heir
$heir->prepare('SELECT 1 AS heir')->execute(); //: php::PDO->prepare SELECT ? AS heir | php::PDOStatement->execute SELECT ? AS heir
$logged = new Logged('sqlite::memory:');
(new ReflectionMethod(PDO::class, 'exec'))->invoke($logged, $schema);
$logged->exec('DELETE FROM users'); //: Logged->exec
$driver = PHP_VERSION_ID < 80400 ? $pdo : new Pdo\Sqlite('sqlite::memory:');
$driver->query('SELECT 1 AS driver'); //: php::PDO->query SELECT ? AS driver
PHP));

Frames::checkAnnotated('reused handles', program(<<<'PHP'
$statement = $pdo->prepare('SELECT id FROM users');
$statement->execute(); //: php::PDOStatement->execute SELECT id FROM users
$handle = spl_object_id($statement);
unset($statement);
$statement = $pdo->prepare('SELECT name FROM users');
spl_object_id($statement) === $handle or exit(1);
$statement->execute(); //: php::PDOStatement->execute SELECT name FROM users
unset($statement);
try { (new PDOStatement())->execute(); } catch (Error $e) { echo $e->getMessage(); } //: php::PDOStatement->execute
PHP));

Frames::checkAnnotated('failures', program(<<<'PHP'
try { $pdo->query('SELECT 1 FROM absent'); } catch (PDOException $e) { echo $e->getMessage(); } //: php::PDO->query SELECT ? FROM absent
try { $pdo->query(); } catch (Error $e) { echo $e->getMessage(); } //: php::PDO->query
try { $pdo->query([]); } catch (Error $e) { echo $e->getMessage(); } //: php::PDO->query
try { $pdo->query(''); } catch (Error $e) { echo $e->getMessage(); } //: php::PDO->query
try { (new ReflectionClass('PDO'))->newInstanceWithoutConstructor()->exec('SELECT 1'); } catch (Error $e) { echo $e->getMessage(); } //: php::PDO->exec SELECT ?
$pdo->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_SILENT);
var_dump($pdo->prepare('SELECT 1 FROM absent'), $pdo->errorInfo()); //: php::PDO->prepare SELECT ? FROM absent
PHP));

Frames::checkAnnotated('fibers', program(<<<'PHP'
function work($pdo, $column) {
    $statement = $pdo->prepare("SELECT $column FROM users");
    Fiber::suspend();
    $statement->execute(); //: php::PDOStatement->execute SELECT id FROM users | php::PDOStatement->execute SELECT name FROM users
}
[$one, $two] = [new Fiber('work'), new Fiber('work')];
$one->start($pdo, 'id');
$two->start($pdo, 'name');
$pdo->query('SELECT 1 AS between_them'); //: php::PDO->query SELECT ? AS between_them
$one->resume();
$two->resume();
PHP));

Frames::checkAnnotated('a Stringable is not converted', program(<<<'PHP'
class Query { function __toString() { echo "converted\n"; return 'SELECT 1'; } }
$pdo->query(new Query()); //: php::PDO->query
$pdo->exec(new Query()); //: php::PDO->exec
$pdo->prepare(new Query()); //: php::PDO->prepare
PHP));

Frames::checkAnnotated('prepared before the recording', program(<<<'PHP'
$statement = $pdo->prepare('SELECT 1 AS early');
function run($statement) {
    $statement->execute(); //: php::PDOStatement->execute SELECT ? AS early
}
ini_get('profiler.mode') === 'off' || profiler_start();
run($statement);
PHP)->ini(['profiler.start_with_request' => 'no']));

Frames::checkAnnotated('other details leave queries alone', program(<<<'PHP'
$pdo->prepare('SELECT 1')->execute(); //: php::PDO->prepare | php::PDOStatement->execute
PHP)->ini(['profiler.details' => 'http,hooks']));
?>
--EXPECT--
ok: plain calls
ok: other ways to call
ok: subclasses
ok: reused handles
ok: failures
ok: fibers
ok: a Stringable is not converted
ok: prepared before the recording
ok: other details leave queries alone
