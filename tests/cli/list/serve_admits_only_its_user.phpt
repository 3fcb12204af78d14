--TEST--
serve wants its token and its own host, and shows nothing from outside its folder and roots
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Served.inc';

$tool = new Tool();
$top = $tool->scratch->path;
$requests = new Requests($tool);
$code = "<?php\nfunction work() { return 'the body of %s'; }\n";
$tool->scratch->write('app/in.php', sprintf($code, 'in'));
$tool->scratch->write('application/out.php', sprintf($code, 'out'));
symlink("$top/application/out.php", "$top/app/link.php");
$ids = [];
foreach (['app/in.php', 'application/out.php', 'app/link.php', 'app/../application/out.php'] as $file) {
    $ids[$file] = $requests->add('GET /', 200, 1, 'work', "$top/$file");
}
$ids['/srv/in.php'] = $requests->add('GET /', 200, 1, 'work', '/srv/in.php');
$ids['/srv/../application/out.php'] = $requests->add('GET /', 200, 1, 'work', '/srv/../application/out.php');
$outside = $requests->add('GET /outside', 200, 1);
rename("$top/runs/cachegrind.out.7", "$top/cachegrind.out.7");
symlink("$top/cachegrind.out.7", "$top/runs/cachegrind.out.7");
symlink("$top/cachegrind.out.7", "$top/runs/abcdefabcdef");
$before = array_map(md5_file(...), glob("$top/runs/*"));

$served = new Served($tool, 'serve runs --source-map /srv=app');
Check::same('stdout', "http://127.0.0.1:$served->port/?token=$served->token\n", $served->process->stdout());
Check::matches('it listens on loopback', sprintf('/ 0100007F:%04X 0+:0000 0A /', $served->port), file_get_contents('/proc/net/tcp'));

$id = $ids['app/in.php'];
$queries = ['/' => [], '/list' => [], '/setup' => [], '/report' => ['open' => $id], '/download' => ['id' => $id, 'format' => 'folded']];
foreach ($queries as $path => $query) {
    $statuses = array_map(fn (array $change) => $served->get($path, $change + $query)->status, [[], ['token' => null], ['token' => 'x'], ['token' => [1]]]);
    $hosts = array_map(fn (string $host) => $served->get($path, $query, $host)->status, ['LOCALHOST:9', '[::1]', 'site.test', 'localhost.site.test', '127.0.0.1:1@site.test']);
    echo "$path by token: ", implode(' ', $statuses), '; by host: ', implode(' ', $hosts), "\n";
}
foreach (['/settings', '/router.php', '/list.html', '/../runs/cachegrind.out.1'] as $path) {
    echo "$path: ", $served->get($path)->status, "\n";
}
echo 'POST: ', $served->get('/list', body: 'a=1')->status, "\n";
foreach (['../cachegrind.out.7', 'cachegrind.out.1', "$id\n", '-h', $outside, 'abcdefabcdef', "$id,$id,$id"] as $open) {
    echo json_encode($open, JSON_UNESCAPED_SLASHES), ': ', $served->report(['open' => $open]), "\n";
}
foreach ($ids as $file => $id) {
    $pages = $served->get('/report', ['open' => $id])->body . $served->get('/download', ['id' => $id, 'format' => 'html'])->body;
    echo "$file: source ", substr_count($pages, 'the body of'), " times\n";
}
foreach (['$(touch x)', '--help', '" ; touch x ; "'] as $text) {
    echo "$text matches ", $served->json('/list', ['path' => $text])['matches'], "\n";
}
echo $served->report(['open' => 'merged', 'status' => '<b>']), "\n";
$served->stop();
Check::same('the folder', $before, array_map(md5_file(...), glob("$top/runs/*")));
?>
--EXPECT--
ok: stdout
ok: it listens on loopback
/ by token: 200 403 403 400; by host: 200 200 403 403 403
/list by token: 200 403 403 400; by host: 200 200 403 403 403
/setup by token: 200 403 403 400; by host: 200 200 403 403 403
/report by token: 200 403 403 400; by host: 200 200 403 403 403
/download by token: 200 403 403 400; by host: 200 200 403 403 403
/settings: 404
/router.php: 404
/list.html: 404
/../runs/cachegrind.out.1: 404
POST: 405
"../cachegrind.out.7": That is not the id of a recording.
"cachegrind.out.1": That is not the id of a recording.
"010101010101\n": That is not the id of a recording.
"-h": That is not the id of a recording.
"070707070707": ./070707070707 is no file, and no recording in that folder has the id
"abcdefabcdef": That is not the id of a recording.
"010101010101,010101010101,010101010101": That is not the id of a recording.
app/in.php: source 2 times
application/out.php: source 0 times
app/link.php: source 0 times
app/../application/out.php: source 0 times
/srv/in.php: source 2 times
/srv/../application/out.php: source 0 times
$(touch x) matches 0
--help matches 0
" ; touch x ; " matches 0
--status takes codes such as 200 or 5xx, with commas between them, not &#039;&lt;b&gt;&#039;
ok: the folder
