--TEST--
Request text in %R, %H and %S cannot leave the folder or break a header, a profile or the log
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Cachegrind, Cgi, Check, Script, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php echo "page";');
$cgi = new Cgi($script->ini(['profiler.output_name' => '%H,%R,%S', 'profiler.log' => "{$script->scratch->path}/log"]));
foreach (['../../tmp/up', "a\r\nSet-Cookie: b\r\n\r\n", "\xff\x01\\*\"<>|é", '%p%s', str_repeat('€', 2000)] as $text) {
    $response = $cgi->send(new WebRequest("/$text", ['Host' => $text, 'Cookie' => 'PHPSESSID=' . rawurlencode("$text\0")]));
    $path = $response->profilePath;
    echo preg_replace('/(€){20,}.*/', '€ and so on', $script->scratch->strip($path)), "\n";
    Check::same(
        'the response and the file are whole',
        [[], 'page', 'GET /'],
        [
            preg_grep('/^(X-Powered-By|X-Xdebug-Profile-Filename|Content-type): [^\r\n]+$/', $response->head, PREG_GREP_INVERT),
            $response->body,
            substr(Cachegrind::read($path)->descriptions['Request'], 0, 5),
        ],
    );
}
Check::same('files', [5, [], ['log', 'main.php', 'out', 'tmp']], [count($cgi->run->files()), $cgi->run->files('tmp'), $cgi->run->files('.')]);
Check::matches('two log lines each', '/\A(\S+ \[\d+\] GET \/[^\r\n]+\n){10}\z/', file_get_contents("{$script->scratch->path}/log"));
?>
--EXPECT--
out/______tmp_up,_______tmp_up,______tmp_up_
ok: the response and the file are whole
out/a__Set-Cookie__b____,_a__Set-Cookie__b____,a__Set-Cookie__b_____
ok: the response and the file are whole
out/________é,_________é,________é_
ok: the response and the file are whole
out/%p%s,_%p%s,%p%s_
ok: the response and the file are whole
out/€ and so on
ok: the response and the file are whole
ok: files
ok: two log lines each
