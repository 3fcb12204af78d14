--TEST--
run --valgrind --html writes a page of the instruction counts, and keeps them in the working folder
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('main.php', '<?php function work() { echo "output\n"; } work(); exit(7);');
$outcome = $tool->run('run --extension "$EXTENSION" --valgrind --html -o report.html main.php');
echo "{$outcome->ending()}, $outcome->stdout";

$counts = glob("{$tool->scratch->path}/callgrind.out.*");
echo count($counts), " file of counts\n";
preg_match('~id="data">([^<]*)<~', file_get_contents("{$tool->scratch->path}/report.html"), $match);
$data = json_decode($match[1], true, flags: JSON_THROW_ON_ERROR);
$top = $tool->json('top -n 0 ' . basename($counts[0]));
Check::same('the total', $top['total_instructions'], $data['runs'][0]['totals'][0]);
Check::same(
    'the cost of work()',
    array_column($top['functions'], 'inclusive_instructions', 'name')['work'],
    array_combine($data['functions']['names'], $data['runs'][0]['inclusive'][0])['work'],
);
?>
--EXPECT--
status 7, output
1 file of counts
ok: the total
ok: the cost of work()
