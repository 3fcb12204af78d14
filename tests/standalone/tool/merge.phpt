--TEST--
merge adds up exactly, whatever the kinds of file
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->run('convert shop.cachegrind -o shop.pprof');
$tool->scratch->write('other.folded', "{main};load 100\n{main};other 1\n");
$tool->scratch->write('cut', substr(file_get_contents("{$tool->scratch->path}/shop.cachegrind"), 0, -40));
$tool->show(
    'merge stacks.folded other.folded -f folded | sort',
    'merge shop.pprof shop.cachegrind -o mixed',
    'tree mixed',
    'merge shop.cachegrind stacks.folded -o sum',
    'merge tmp -o sum',
    'merge shop.cachegrind cut -o sum',
    'check sum --rule "calls(sleep) == 0"',
);
$tool->run('merge shop.cachegrind shop.pprof -o reversed.pprof');
Check::same('the order does not matter', $tool->json('tree mixed')['tree'], $tool->json('tree reversed.pprof')['tree']);
$tool->run('merge shop.cachegrind shop.pprof -o edges');
Check::same('nor the format', $tool->json('top mixed')['functions'], $tool->json('top edges')['functions']);
?>
--EXPECT--
