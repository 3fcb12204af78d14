--TEST--
run and top point out a repeated query, its line, and the loop that repeats it
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(extension_loaded('pdo_sqlite'), 'pdo_sqlite');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->loadPdo();
$tool->scratch->write('page.php', <<<'PHP'
<?php
$pdo = new PDO('sqlite::memory:');
@$pdo->sqliteCreateFunction('wait', 'profiler_advance_clock');
function query($sql) { return $GLOBALS['pdo']->query($sql)->fetchAll(); }
function author($id) { return query("SELECT wait(1000), $id AS author"); }
function posts() { return array_map('author', range(1, 40)); }
function tag() { return query('SELECT wait(1000) AS tag'); }
posts();
for ($i = 0; $i < 9; $i++) { query("SELECT wait(100), 'nine'"); }
for ($i = 0; $i < 6; $i++) { tag(); }
for ($i = 0; $i < 6; $i++) { tag(); }
PHP);
$hints = fn (string $text) => $tool->scratch->strip(preg_replace('/.*what it calls\.\n|\n[^\n]* wall, .*/s', '', $text));
echo $hints($tool->run('run --extension "$EXTENSION" -o plain page.php')->stderr);
$summary = $hints($tool->run('run --extension "$EXTENSION" --details sql -o shapes page.php')->stderr);
echo $summary;
var_dump($hints($tool->run('top shapes')->stdout) === $summary);
echo $tool->scratch->strip(json_encode($tool->json('top shapes')['repeated_queries'][0], JSON_UNESCAPED_SLASHES)), "\n";
foreach (['PDO->query', 'PDO->query SELECT wait(?) AS tag'] as $name) {
    echo strtok($tool->run("check shapes --rule 'calls($name) == 0'")->stdout, "\n"), "\n";
}
$tool->show('run --details sql --mode memory page.php', 'callers shapes query');
?>
--EXPECT--
Queries from one line: 61 times, 52.9 us (100.0%)
    to see which, run it again with --details sql
    from page.php:4, in query
    mostly through page.php:6, in posts

Repeated query: 40 times, 40.0 us (75.6%)
    SELECT wait(?), ? AS author
    from page.php:4, in query
    mostly through page.php:6, in posts

Repeated query: 12 times, 12.0 us (22.7%)
    SELECT wait(?) AS tag
    from page.php:4, in query
bool(true)
{"query":"SELECT wait(?), ? AS author","calls":40,"inclusive_time_ns":40000,"function":"query","file":"page.php","line":4,"through":{"function":"posts","file":"page.php","line":6},"own_line":{"function":"query","file":"page.php","line":4,"estimated":false}}
broken: calls(PDO->query) == 0: it is 61, and the bound 0
broken: calls(PDO->query SELECT wait(?) AS tag) == 0: it is 12, and the bound 0
$ run --details sql --mode memory page.php
php-profiler: --details works only in the modes profile and sample
[status 2]
$ callers shapes query
php-profiler: cannot read query: No such file or directory; the function's name comes first, and the profile after it
[status 2]
