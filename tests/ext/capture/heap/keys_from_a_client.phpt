--TEST--
A snapshot holds no name that a client sent, although PHP interns those as it does the source's
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()), 'the path of the extension');
Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Cgi, Check, Script, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
    <?php
    $kept = ['in_the_source' => [$_GET + $_POST, $_COOKIE, $_SERVER]];
    extract($_COOKIE);
    $_GET = $_POST = $_COOKIE = [];
    echo profiler_heap_snapshot();
    PHP);
$response = (new Cgi($script->ini(['profiler.mode' => 'off', 'variables_order' => 'GPCS'])))->send(new WebRequest(
    '/?SECRET_QUERY=one&list[SECRET_NESTED]=two',
    ['Cookie' => 'SECRET_COOKIE=three', 'Secret-Header' => 'four', 'Content-Type' => 'application/x-www-form-urlencoded'],
    'SECRET_FIELD=five',
));
preg_match_all('/SECRET_\w+|in_the_source/', file_get_contents($response->body), $found);
Check::same('only keys from the source are there', ['in_the_source'], $found[0]);
?>
--EXPECT--
ok: only keys from the source are there
