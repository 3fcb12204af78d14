--TEST--
--json gives each report in a form that a parser accepts
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$reports = [
    'top -n 1 shop.cachegrind',
    'tree -n 2 shop.cachegrind',
    'callers render shop.cachegrind',
    'source render shop.cachegrind',
    'top -n 1 stacks.folded',
    'diff -n 1 counts.callgrind counts.callgrind',
    'check counts.callgrind --rule "calls(total) < 3" --rule "calls(x) < 3" --rule "instructions(total) < 3K"',
];
foreach ($reports as $arguments) {
    echo "$ $arguments\n";
    foreach ($tool->json($arguments) as $key => $value) {
        foreach (is_array($value) ? $value : [$value] as $item) {
            echo "$key: ", json_encode($item, JSON_UNESCAPED_SLASHES), "\n";
        }
    }
}
?>
--EXPECT--
