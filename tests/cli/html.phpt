--TEST--
html writes one file, to the named place, to stdout or to the temporary folder, from every format
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

function dataOf(string $page): array
{
    preg_match('~<script type="application/json" id="data">([^<]*)</script>.*</html>\n$~s', $page, $match);
    return json_decode($match[1], true, flags: JSON_THROW_ON_ERROR);
}

$tool = new Tool();
$tool->run('convert shop.cachegrind -o shop.pprof');
$tool->start('gzip -k shop.cachegrind')->wait();
$tool->scratch->write('cut.out', substr(file_get_contents(__DIR__ . '/profiles/shop.cachegrind'), 0, 400));
$tool->scratch->write('deep.folded', str_repeat('a;b;', 10000) . "c 1\n");
$tool->scratch->write('hostile.folded', "{main};</script><!--\"\\\xff 1\n");
$profiles = ['shop.cachegrind', 'shop.cachegrind.gz', 'shop.pprof', 'counts.callgrind', 'stacks.folded', 'cut.out'];
foreach ([...$profiles, 'deep.folded', 'hostile.folded', '--fold-vendor shop.pprof'] as $arguments) {
    $data = dataOf($tool->run("html $arguments -o -")->stdout);
    $self = array_map(fn (int $cost) => $cost * $data['metrics'][0]['factor'], $data['runs'][0]['self'][0]);
    $top = $tool->json("top -n 0 $arguments")['functions'];
    $expected = array_column($top, current(preg_grep('/^self_/', array_keys($top[0]))), 'name');
    $actual = array_combine($data['functions']['names'], $self);
    ksort($expected);
    ksort($actual);
    Check::same($arguments, $expected, $actual);
}

$tool->scratch->write('laptop/Cart.php', "<?php\n\nfunction total() {\n    // secret\n}");
foreach (['', '--no-source'] as $option) {
    $tool->show(trim("html --source-map /srv/shop=laptop shop.cachegrind -o report.html $option"));
    echo 'source: ', substr_count(file_get_contents("{$tool->scratch->path}/report.html"), '// secret'), "\n";
}
echo 'runs in a diff: ', count(dataOf($tool->run('html shop.pprof cut.out -o -')->stdout)['runs']), "\n";

$outcome = $tool->run('html shop.cachegrind');
[$name] = $left = $tool->scratch->list('tmp');
Check::matches('only the report is left', '/^report\.\w{6}\.html$/', implode(' ', $left));
Check::same('its path is given', "php-profiler: wrote tmp/$name\n", $tool->scratch->strip($outcome->stderr));
?>
--EXPECT--
ok: shop.cachegrind
ok: shop.cachegrind.gz
ok: shop.pprof
ok: counts.callgrind
ok: stacks.folded
ok: cut.out
ok: deep.folded
ok: hostile.folded
ok: --fold-vendor shop.pprof
$ html --source-map /srv/shop=laptop shop.cachegrind -o report.html
php-profiler: wrote report.html; it holds source code, which --no-source leaves out
source: 1
$ html --source-map /srv/shop=laptop shop.cachegrind -o report.html --no-source
php-profiler: wrote report.html
source: 0
runs in a diff: 2
ok: only the report is left
ok: its path is given
