--TEST--
convert writes each format with the same costs, and Graphviz draws its dot
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessProgram('dot');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
foreach (['-o out', '-o out.gz', '-f webgrind -o web', '-o out.pprof', '-o out.pb.gz'] as $options) {
    $tool->show("convert shop.cachegrind $options");
    $file = substr(strrchr($options, ' '), 1);
    echo 'starts with ', bin2hex(file_get_contents("{$tool->scratch->path}/$file", length: 2)), "\n";
    Check::same('costs', $tool->selfCosts('shop.cachegrind'), $tool->selfCosts($file));
}
$tool->show(
    'convert shop.cachegrind -f folded -m memory --ignore render | sort',
    'convert stacks.folded -o out.json',
    'convert shop.cachegrind -f flame',
    'convert shop.cachegrind -o missing/out',
);
$speedscope = json_decode(file_get_contents("{$tool->scratch->path}/out.json"), true);
echo count($speedscope['shared']['frames']), ' frames, ', array_sum($speedscope['profiles'][0]['weights']), " samples\n";

$tool->scratch->write('odd.folded', "{main};N\\l\"&lt<b> 3\n");
$tool->show(
    'convert shop.cachegrind -f dot | dot -Tsvg | sed -n "s/^<text[^>]*>\(.*\)<.text>/\1/p" | sort',
    'convert odd.folded -f dot | dot -Tsvg | grep -o "N.l[^<]*"',
);
?>
--EXPECT--
$ convert shop.cachegrind -o out
starts with 7665
ok: costs
$ convert shop.cachegrind -o out.gz
starts with 1f8b
ok: costs
$ convert shop.cachegrind -f webgrind -o web
starts with 7665
ok: costs
$ convert shop.cachegrind -o out.pprof
php-profiler: the input has no call paths, so those in the output are estimates
starts with 1f8b
ok: costs
$ convert shop.cachegrind -o out.pb.gz
php-profiler: the input has no call paths, so those in the output are estimates
starts with 1f8b
ok: costs
$ convert shop.cachegrind -f folded -m memory --ignore render | sort
{main} 0
{main};App\Cart->total 1048576
{main};App\Cart->total;Acme\Table->find;Acme\Row->fill 1536
{main};App\Cart->total;Acme\Table->find;php::PDO->query 3072
{main};{Metric: Memory_(bytes)} 0
$ convert stacks.folded -o out.json
$ convert shop.cachegrind -f flame
php-profiler: there is no format 'flame'; use cachegrind, kcachegrind, webgrind, phpprof, pprof, folded, speedscope, trace, xhprof or dot
[status 2]
$ convert shop.cachegrind -o missing/out
php-profiler: cannot write missing/out: No such file or directory
[status 2]
5 frames, 100 samples
$ convert shop.cachegrind -f dot | dot -Tsvg | sed -n "s/^<text[^>]*>\(.*\)<.text>/\1/p" | sort
 15.0%
 27.0%
 40.0%
 45.0%
 5.0%
 65.0%
100 ms (100.0%), self 8.0%
27.0 ms (27.0%), self 12.0%
40.0 ms (40.0%), self 40.0%
5.00 ms (5.0%), self 5.0%
60.0 ms (60.0%), self 15.0%
65.0 ms (65.0%), self 20.0%
Acme\Row&#45;&gt;fill
Acme\Table&#45;&gt;find
App\Cart&#45;&gt;total
php::PDO&#45;&gt;query
render
{main}
$ convert odd.folded -f dot | dot -Tsvg | grep -o "N.l[^<]*"
N\l&quot;&amp;lt&lt;b&gt;
