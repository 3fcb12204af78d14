--TEST--
convert writes each format with the same costs, and Graphviz draws its dot
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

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
echo implode(' ', array_column($speedscope['shared']['frames'], 'name')), "\n";
echo array_sum($speedscope['profiles'][0]['weights']), " in all\n";

$tool->scratch->write('odd.folded', "{main};N\\l\"&lt<b> 3\n");
$tool->show(
    'convert shop.cachegrind -f dot | dot -Tsvg | sed -n "s/^<text[^>]*>\(.*\)<.text>/\1/p"',
    'convert odd.folded -f dot | dot -Tsvg | grep -o "N.l[^<]*"',
);
?>
--EXPECT--
