--TEST--
Odd option values, reused handles and first-class callables change nothing and get no wrong label
--SKIPIF--
<?php

echo extension_loaded('pdo_sqlite') ? '' : 'skip needs pdo_sqlite';
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
set_error_handler(function ($type, $message) { echo "$message\n"; });
class Eager extends PDOStatement { protected function __construct() { $this->execute(); } }
if (function_exists('curl_init')) {
    $handles = [curl_init(), curl_init()];
    curl_setopt($handles[0], CURLOPT_PRIVATE, 1e30);
    curl_setopt_array($handles[0], [CURLOPT_PRIVATE => NAN]);
    array_pop($handles);
}
try { (new PDOStatement())->execute(); } catch (Error $error) { echo $error->getMessage(); }
$database = new PDO('sqlite::memory:');
$execute = $database->prepare('SELECT 1 AS first')->execute(...);
for ($i = 0; $i < 100000; $i++) { $execute(); }
unset($execute);
$database->setAttribute(PDO::ATTR_STATEMENT_CLASS, [Eager::class]);
$database->prepare('SELECT 2 AS second');
PHP))->ini(['profiler.details' => 'all', 'profiler.sample_interval_us' => 50]);
echo implode("\n", preg_grep('/execute/', explode("\n", Table::of($script->profile())->calls()))), "\n";
var_dump(isset($script->ini(['profiler.mode' => 'sample'])->profile()->functions['php::PDOStatement->execute SELECT ? AS first']));
?>
--EXPECT--
    1  php::PDOStatement->execute
100000  php::PDOStatement->execute SELECT ? AS first
    1  php::PDOStatement->execute SELECT ? AS second
bool(true)
