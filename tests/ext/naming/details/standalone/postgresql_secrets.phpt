--TEST--
Nothing that PostgreSQL reads as a literal or a comment reaches a profile, with or without standard strings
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

$values['on'] = <<<'SQL'
'hunter'
'it''s hunter'
'a\', 'hunter'
'a\', ' hunter ' -- '
E'it\'s hunter', e'a\\', 'hunter'
'a\', E'it\'s hunter'
E'a'{newline}'it\'s hunter'
U&'hunter\0021', N'hunter'
$$hunter$$
$$it's$$, 'hunter'
$tag$ $$ hunter $ta$ hunter $tag$
$é$ hunter $é$
1 AS a$$, ' $$ hunter'
x'68756e746572', b'0110100001110101'
86753090123, -1.86753090123e3, .86753090123
text'hunter', 'hunter'::text, ARRAY['hunter', 'a] hunter']
1 AS "it's", 'hunter'
1 AS "a\", 'b " hunter'
1 # length('a{newline}hunter')
1 -- hunter
1 --it's{newline}, 'hunter'
1 -- a{return}, 'b{newline}hunter'
1 /* it's hunter */, 'hunter'
1 /* a /* b */ hunter */
SQL;
$values['off'] = <<<'SQL'
'it\'s hunter'
'a\' hunter \' hunter'
'a\\', 'hunter'
1 AS "a\", 'it\'s " hunter'
SQL;

$server = new PostgreSql();
$script = Clients::loadInto(new Script(<<<'PHP'
<?php
[$dsn, $login, $values] = json_decode(file_get_contents('input.json'), true);
$pdo = new PDO($dsn);
$db = pg_connect($login);
foreach ($values as $standard => $lines) {
    $pdo->exec($set = "SET standard_conforming_strings = $standard; SET escape_string_warning = off");
    pg_query($db, $set);
    foreach (explode("\n", $lines) as $value) {
        $query = 'SELECT pg_sleep(0.001) AS visible, ' . strtr($value, ['{newline}' => "\n", '{return}' => "\r"]);
        $pdo->exec($query);
        echo json_encode(pg_fetch_row(pg_query($db, $query)));
        pg_prepare($db, '', $query);
        pg_execute($db, '', []);
    }
}
$pdo->prepare('SELECT pg_sleep(0.001), ?::text')->execute(['hunter']);
pg_query_params($db, 'SELECT pg_sleep(0.001), $1::text', ['hunter']);
PHP), Clients::POSTGRESQL)
    ->file('input.json', json_encode([$server->dsn(), $server->connectionString(), $values]))
    ->ini(['profiler.details' => 'sql', 'profiler.sample_interval_us' => 200]);
Frames::checkSecrets($script, 'AS visible', ['hunter', '68756e746572', '0110100001110101', '86753090123', $server->password]);
?>
--EXPECT--
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
