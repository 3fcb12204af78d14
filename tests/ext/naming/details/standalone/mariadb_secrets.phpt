--TEST--
Nothing that MariaDB reads as a literal or a comment reaches a profile, in any SQL mode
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

$values[''] = <<<'SQL'
'hunter'
"hunter"
'it''s hunter'
'it\'s hunter'
"a\" hunter"
"a"" hunter"
'a\\', 'hunter'
'a\' hunter \' hunter'
'a' 'hunter'
N'hunter', _utf8mb4'hunter', _binary"hunter"
x'68756e746572', 0x68756e746572
b'0110100001110101', 0b0110100001110101
86753090123, -1.86753090123e3, .86753090123
1 AS `it's`, 'hunter'
1 AS `a\`, 'hunter'
'#', 'hunter'
1 # hunter
1 # it's{newline}, 'hunter'
1 -- hunter
1 -- it's{newline}, 'hunter'
1--'1{newline}hunter'
1 /* it's hunter */, 'hunter'
1 /* /* */, 'a */ hunter'
1 /*! , 'hunter' */
1 /*!50000 , 'a */ hunter' */
1 /*M!100000 , 'a */ hunter' */
SQL;
$values['NO_BACKSLASH_ESCAPES'] = <<<'SQL'
'a\', 'hunter'
'a\', 'hunter', 'b\', 'hunter'
"a\", "hunter"
'a\', ' hunter ' -- '
SQL;
$values['ANSI_QUOTES'] = <<<'SQL'
1 AS "it's", 'hunter'
1 AS "a\", 'b " hunter'
1 AS "a\", 'it\'s " hunter'
SQL;
$values['ANSI_QUOTES,NO_BACKSLASH_ESCAPES'] = <<<'SQL'
1 AS "a\", 'b\', ' " hunter'
SQL;
$values['MSSQL'] = <<<'SQL'
1 AS [it's], 'hunter'
SQL;

$server = new MariaDb();
$script = Clients::loadInto(new Script(<<<'PHP'
<?php
[$dsn, $login, $values] = json_decode(file_get_contents('input.json'), true);
$pdo = new PDO($dsn);
$db = new mysqli(...$login);
foreach ($values as $mode => $lines) {
    $pdo->exec("SET sql_mode = '$mode'");
    $db->query("SET sql_mode = '$mode'");
    foreach (explode("\n", $lines) as $value) {
        $query = 'SELECT SLEEP(0.001) AS visible, ' . str_replace('{newline}', "\n", $value);
        $pdo->query($query)->fetchAll();
        echo json_encode($db->query($query)->fetch_row());
        $db->prepare($query)->execute();
    }
}
$pdo->prepare('SELECT SLEEP(0.001), ?')->execute(['hunter']);
$db->execute_query('SELECT SLEEP(0.001), ?', ['hunter']);
PHP), Clients::MYSQL)
    ->file('input.json', json_encode([$server->dsn(), $server->mysqliArguments(), $values]))
    ->ini(['profiler.details' => 'sql', 'profiler.sample_interval_us' => 200]);
Frames::checkSecrets($script, 'AS visible', ['hunter', '68756e746572', '0110100001110101', '86753090123', $server->password]);
?>
--EXPECT--
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
