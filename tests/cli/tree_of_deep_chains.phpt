--TEST--
tree collapses frames that pass their cost on, and prunes by cost
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$frames = fn (string $prefix, int $count) => implode(';', array_map(fn (int $n) => "$prefix$n", range(1, $count)));
$tool->scratch->write('deep.folded', "{main};{$frames('f', 250)} 550\n{main};branch;leaf 400\n{main};small 50\n");
$tool->showBodies('tree deep.folded', 'tree -n 5 deep.folded');
$rows = $tool->json('tree deep.folded')['tree'];
echo count($rows), ' rows as JSON, down to depth ', max(array_column($rows, 'depth')), "\n";
echo json_encode(array_column($tool->json('tree -n 10 deep.folded')['tree'], 'frames', 'name')), "\n";
echo substr_count($tool->run('tree -n 0 deep.folded')->stdout, '%') >> 1, " rows with -n 0\n";
?>
--EXPECT--
$ tree deep.folded
deep.folded: 1,000 samples
            inclusive                         self        function
         1,000 100.0% ±0.3                0   0.0% ±0.3   {main}
           550  55.0% ±3.1                0   0.0% ±0.3     ... 249 frames, from f1
           550  55.0% ±3.1              550  55.0% ±3.1       f250
           400  40.0% ±3.0                0   0.0% ±0.3     branch
           400  40.0% ±3.0              400  40.0% ±3.0       leaf
            50   5.0% ±1.4               50   5.0% ±1.4     small
$ tree -n 5 deep.folded
deep.folded: 1,000 samples
            inclusive                         self        function
         1,000 100.0% ±0.3                0   0.0% ±0.3   {main}
           550  55.0% ±3.1                0   0.0% ±0.3     ... 249 frames, from f1
           550  55.0% ±3.1              550  55.0% ±3.1       f250
           400  40.0% ±3.0                0   0.0% ±0.3     branch
           400  40.0% ±3.0              400  40.0% ±3.0       leaf
... and cheaper calls: raise --limit to see them
254 rows as JSON, down to depth 250
{"f1":249}
254 rows with -n 0
