--TEST--
Nothing that SQLite reads as a literal or a comment reaches a profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessExtensions('pdo_sqlite', 'sqlite3', 'zlib');
?>
--FILE--
<?php

use Support\{Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$values = <<<'SQL'
'hunter'
'it''s hunter'
'a\', 'hunter'
'a\\', 'hunter'
'"', 'hunter', '"'
"hunter"
"a\", 'hunter'
"a"" hunter"
'--', 'hunter'
'/*', 'hunter', '*/'
x'68756e746572'
0x68756e746572
86753090123, -1.86753090123e3, .86753090123
1 AS [it's], 'hunter'
1 AS `it's`, 'hunter'
1 /* hunter */
1 /* it's */, 'hunter'
1 /* /* */, 'a */ hunter'
1 -- hunter
1 --it's{newline}, 'hunter'
'a{newline}hunter'
1 /* hunter
SQL;
$script = (new Script(<<<'PHP'
<?php
$pause = fn () => usleep(2000);
$pdo = PHP_VERSION_ID < 80400 ? new PDO('sqlite::memory:') : new Pdo\Sqlite('sqlite::memory:');
PHP_VERSION_ID < 80400 ? $pdo->sqliteCreateFunction('pause', $pause) : $pdo->createFunction('pause', $pause);
$db = new SQLite3(':memory:');
$db->enableExceptions(true);
$db->createFunction('pause', $pause);
// Some builds of SQLite refuse strings in double quotes.
$lenient = true;
try { $db->query('SELECT "a"'); } catch (Exception) { $lenient = false; }
foreach (file('values', FILE_IGNORE_NEW_LINES) as $value) {
    if ($lenient || $value[0] !== '"') {
        $query = 'SELECT pause() AS visible, ' . str_replace('{newline}', "\n", $value);
        $pdo->prepare($query)->execute();
        echo json_encode($db->querySingle($query, true));
    }
}
$pdo->prepare('SELECT pause(), ?')->execute(['hunter']);
PHP))->file('values', $values)->ini(['profiler.details' => 'sql', 'profiler.sample_interval_us' => 200]);
Frames::checkSecrets($script, 'AS visible', ['hunter', '68756e746572', '86753090123']);
?>
--EXPECT--
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
