--TEST--
A persistent connection's driver methods keep their names from request to request
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(extension_loaded('pdo_sqlite'), 'pdo_sqlite');
?>
--FILE--
<?php

use Support\{Script, Server, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
// PHP 8.5 deprecates the driver methods.
error_reporting(E_ALL & ~E_DEPRECATED);
function twice($n) { return 2 * $n; }
function compare($a, $b) { return $a <=> $b; }
$pdo = new PDO('sqlite::memory:', options: [PDO::ATTR_PERSISTENT => true]);
// Each request meets the methods in another order, so that an id kept from the last would be the wrong one.
foreach (str_split($_SERVER['QUERY_STRING']) as $step) {
    $step === 'f' ? $pdo->sqliteCreateFunction('twice', 'twice') : $pdo->sqliteCreateCollation('mine', 'compare');
}
$pdo->exec('CREATE TABLE IF NOT EXISTS visits (n); INSERT INTO visits VALUES (1)');
echo $pdo->query('SELECT twice(count(*)) FROM visits')->fetchColumn();
PHP))->ini(['profiler.output_name' => '%R']);
$server = new Server($script);
echo $server->get('/1?fcc'), ' ', $server->get('/2?cff'), ' ', $server->get('/3?f'), "\n";
$run = $server->stop();
foreach ($run->files() as $name) {
    $table = Table::of($run->profile(name: $name));
    echo $table->without('php::Deprecated->__construct', 'php::error_reporting', 'php::str_split')->calls();
}
?>
--EXPECT--
2 4 6
calls  function
    1  php::PDO->__construct
    1  php::PDO->exec
    1  php::PDO->query
    2  php::PDO->sqliteCreateCollation
    1  php::PDO->sqliteCreateFunction
    1  php::PDOStatement->fetchColumn
    1  twice
    1  {main}
calls  function
    1  php::PDO->__construct
    1  php::PDO->exec
    1  php::PDO->query
    1  php::PDO->sqliteCreateCollation
    2  php::PDO->sqliteCreateFunction
    1  php::PDOStatement->fetchColumn
    1  twice
    1  {main}
calls  function
    1  php::PDO->__construct
    1  php::PDO->exec
    1  php::PDO->query
    1  php::PDO->sqliteCreateFunction
    1  php::PDOStatement->fetchColumn
    1  twice
    1  {main}
