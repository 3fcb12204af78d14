--TEST--
xhprof files hold inclusive costs by level of recursion, count once beside other formats, and are refused if they are anything else
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../cli/Tool.inc';

function entries(string $path): void
{
    $entries = unserialize(file_get_contents($path));
    ksort($entries);
    foreach ($entries as $key => $entry) {
        echo "$key ", http_build_query(array_diff_key($entry, ['mu' => 0]), '', ' '), "\n";
    }
}

$tool = new Tool();
chdir($tool->scratch->path);
$tool->scratch->write('main.php', <<<'PHP'
<?php
function ping($n) { profiler_advance_clock(10000); $n && pong($n); }
function pong($n) { profiler_advance_clock(1000); ping($n - 1); }
function crumb() { profiler_advance_clock(400); }
ping(2);
crumb(); crumb();
crumb();
crumb();
crumb();
PHP);
$tool->scratch->folder('runs');
$record = 'php -n -d extension="$EXTENSION" -d profiler.output_dir=runs -d profiler.mode';
$tool->start("$record=profile -d profiler.format=phpprof,xhprof,folded main.php")->wait();
entries(glob('runs/xhprof.*')[0]);
$recorded = array_diff_key($tool->selfCosts(glob('runs/phpprof.*')[0]), ['{compile}' => 0, '{gc}' => 0]);
Check::same('it is read back', $recorded, $tool->selfCosts(glob('runs/xhprof.*')[0]));
foreach (['phpprof', 'folded', 'xhprof'] as $best) {
    $tool->run('merge runs -o sum.xhprof');
    echo "$best: ", $tool->json('list runs')['recordings'], ' listed, ', unserialize(file_get_contents('sum.xhprof'))['main()']['wt'], " merged\n";
    unlink(glob("runs/$best.*")[0]);
}

$tool->scratch->write('memory.php', '<?php function keep() { return str_repeat("x", 100000); } $kept = keep();');
$tool->start("$record=memory -d profiler.format=xhprof memory.php")->wait();
Check::between('memory mode', 100000, 110000, $tool->json('top runs')['functions'][0]['self_live_bytes']);

$tool->scratch->write('bushy.php', '<?php function a($n) { profiler_advance_clock(1000); if ($n) { a($n - 1);
    a($n - 1); } } a(13);');
$tool->start("$record=profile -d profiler.format=xhprof -d profiler.path_memory=64K -d profiler.output_name=bushy bushy.php")->wait();
$costs = $tool->selfCosts('runs/bushy');
Check::same('calls that lost their paths are all there', [[16383, 16383000], [1, 0]], [$costs['a'], $costs['{shortened}']]);

$tool->scratch->write('odd.folded', "{main};a==>b;\xff 3\n");
$tool->run('convert odd.folded -o odd.xhprof');
entries('odd.xhprof');

$tool->scratch->write('hot', serialize(['main()' => ['ct' => 1, 'wt' => 900000], 'main()==>f' => ['ct' => 1, 'wt' => 900000]]));
Check::matches('a finding has no file to name', '/^   in f$/m', $tool->run('explain hot')->stdout);
Check::matches('nor in Markdown', '/(?<!,) in `f`$/m', $tool->run('explain --markdown hot')->stdout);

$whole = serialize(['main()' => ['ct' => 1, 'wt' => 10.5], 'main()==>f' => ['ct' => 2, 'wt' => 7, 'mu' => -8, 'mem.na' => 1]]);
$files = [
    'saved' => "\u{FEFF}$whole\r\n",
    'zipped' => $whole,
    'cut' => substr($whole, 0, -20),
    'object' => serialize(['main()' => new stdClass()]),
    'nested' => serialize(['main()' => ['wt' => [[1]]]]),
    'list' => serialize([1, 2]),
    'empty' => serialize([]),
    'count' => 'a:99999999999:{}',
    'long' => 'a:1:{s:99999999999:"main()";}',
    'length' => 'a:1:{s:4:"main()";a:0:{}}',
    'infinite' => serialize(['main()' => ['wt' => INF]]),
    'joined' => $whole . $whole,
];
array_map($tool->scratch->write(...), array_keys($files), $files);
$tool->start('gzip zipped && mv zipped.gz zipped')->wait();
foreach (array_keys($files) as $name) {
    $outcome = $tool->run("top $name");
    echo $outcome->stderr, $outcome->status === 0 ? "$name: " . json_encode($tool->selfCosts($name)) . "\n" : '';
}
?>
--EXPECT--
main() ct=1 wt=34 cpu=34
main()==>crumb ct=5 wt=2 cpu=2
main()==>ping ct=1 wt=32 cpu=32
ping==>pong ct=1 wt=22 cpu=22
ping@1==>pong@1 ct=1 wt=11 cpu=11
pong==>ping@1 ct=1 wt=21 cpu=21
pong@1==>ping@2 ct=1 wt=10 cpu=10
ok: it is read back
phpprof: 1 listed, 34 merged
folded: 1 listed, 34 merged
xhprof: 1 listed, 34 merged
ok: memory mode
ok: calls that lost their paths are all there
a%3D%3D>b==>%FF ct=0 samples=3
main() ct=1 samples=3
main()==>a%3D%3D>b ct=0 samples=3
ok: a finding has no file to name
ok: nor in Markdown
saved: {"f":[2,7000],"{main}":[1,3500]}
zipped: {"f":[2,7000],"{main}":[1,3500]}
php-profiler: warning: cut is cut off; this is what it holds
cut: {"f":[1,0],"{main}":[1,10500]}
php-profiler: object: byte 18: this is not XHProf's data: expected an array
php-profiler: nested: byte 32: this is not XHProf's data: expected a number
php-profiler: list: byte 5: this is not XHProf's data: expected a string as a key
php-profiler: empty: this is not XHProf's data: no entry has a wt or any other cost
php-profiler: count: byte 15: the file has more entries than the limit of 50000000
php-profiler: long: byte 20: a key is longer than the limit of 1048576 bytes
php-profiler: length: byte 10: the key does not have its stated length
php-profiler: infinite: byte 32: the number is beyond the limit of 2^63 - 1
php-profiler: joined: byte 135: more follows XHProf's data
