--TEST--
A row's id works wherever a file does, and without a folder list asks PHP for its own
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Requests.inc';

$tool = new Tool();
$requests = new Requests($tool);
$first = $requests->add('GET /a', 200, 10);
$second = $requests->add('GET /b', 200, 30);
$fileOf = function (string $word) use ($tool): void {
    $outcome = $tool->run("top --json $word");
    echo "$word: ", $tool->scratch->strip((json_decode($outcome->stdout)->profile ?? rtrim($outcome->stderr)) . "\n");
};

echo "Before any list:\n";
array_map($fileOf, [$first, "runs/$first", 'runs/abcdef']);

echo "In PHP's folder:\n";
$tool->scratch->write('ini/p.ini', 'extension="${EXTENSION}"' . "\nprofiler.mode=profile\n"
    . "profiler.output_dir={$tool->scratch->path}/runs");
$fileOf($first);
echo $tool->scratch->strip(json_encode(array_slice($tool->json('list'), 0, 2), JSON_UNESCAPED_SLASHES)), "\n";

echo "After a list:\n";
unlink("{$tool->scratch->path}/ini/p.ini");
array_map($fileOf, [$second, '020202', '02020']);
$tool->scratch->write($second, "{main};f 1\n");
$fileOf($second);
unlink("{$tool->scratch->path}/$second");

echo "Ids that start alike:\n";
foreach (['abcdef000002', 'abcdef000001', 'abcdee000000'] as $id) {
    $text = file_get_contents("{$tool->scratch->path}/runs/cachegrind.out.1");
    $tool->scratch->write("runs/cachegrind.out.$id", str_replace($first, $id, $text));
}
array_map($fileOf, ['abcdef', 'ABCDEE', 'abcdef000002']);

$commands = [
    "explain $first", "tree $first", "callers work $first", "source work $first", "diff $first $second",
    "diff $first $first vs $second $second", "check --baseline $second --rule 'time(work) <= baseline' $first",
    "convert $first", "merge $first $second -o sum", "html $first $second -o change.html",
];
foreach ($commands as $command) {
    echo strtok($command, ' '), ': ', $tool->run($command)->ending(), "\n";
}
echo 'the sum: ', $tool->json('top sum')['total_time_ns'], "\n";
echo 'left in the temporary folder: ', count($tool->scratch->list('tmp')), "\n";
?>
--EXPECT--
Before any list:
010101010101: php-profiler: 010101010101 is no file, nor the id of a recording here, in tmp or in a folder that was listed; try FOLDER/010101010101
runs/010101010101: runs/cachegrind.out.1
runs/abcdef: php-profiler: runs/abcdef is no file, and no recording in that folder has the id
In PHP's folder:
010101010101: runs/cachegrind.out.1
{"folder":"runs","recordings":2}
After a list:
020202020202: runs/cachegrind.out.2
020202: runs/cachegrind.out.2
02020: php-profiler: cannot read 02020: No such file or directory
020202020202: 020202020202
Ids that start alike:
abcdef: php-profiler: abcdef could be abcdef000001 or abcdef000002; give the whole id
ABCDEE: runs/cachegrind.out.abcdee000000
abcdef000002: runs/cachegrind.out.abcdef000002
explain: status 0
tree: status 0
callers: status 0
source: status 0
diff: status 0
diff: status 0
check: status 0
convert: status 0
merge: status 0
html: status 0
the sum: 40000000
left in the temporary folder: 0
