--TEST--
A slow query's time goes to PDO->query()
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pdo_sqlite');
?>
--FILE--
<?php

use Support\Check;

use function Sampled\{callMs, checkedProfile, inclusiveMs};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

$profile = checkedProfile(<<<'PHP'
function next_one($rows) { return $rows->fetchColumn(); }
function ask($pdo) {
    $rows = $pdo->query('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) SELECT sum(i) FROM n');
    return next_one($rows);
}
$pdo = new PDO('sqlite::memory:');
while (unseen()) for ($end = hrtime(true) + 20e6; hrtime(true) < $end;) ask($pdo);
PHP);

Check::between('its share of the caller', 0.5, 1, callMs($profile, 'ask', 'php::PDO->query') / inclusiveMs($profile, 'ask'));
?>
--EXPECT--
ok: the total
ok: its share of the caller
