--TEST--
check exits with 2, and never passes, when it cannot judge a rule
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
$tool->scratch->write('cut', substr(file_get_contents("{$tool->scratch->path}/shop.cachegrind"), 0, -40));
$tool->scratch->write('comments', "# nothing\n");
$tool->scratch->write('empty', '');
$tool->show(
    'check shop.cachegrind --rule "calls(PDO->qeury) <= 10" --rule "calls(render) == 2"',
    'check counts.callgrind --rule "calls(typo) < 10%"',
    'check cut --rule "calls(sleep) == 0"',
    'check empty --rule "calls(sleep) == 0"',
    'check stacks.folded --rule "calls(sleep) == 0"',
    'check shop.cachegrind --rule "instructions(render) < 1G"',
    'check shop.cachegrind --rule "time(render) < 200" --rule "memory(render) < 1s" --rule "calls(render) < 5ms"',
    'check shop.cachegrind --rule "time(render) <= baseline"',
    'check shop.cachegrind --baseline cut --rule "time(render) <= baseline"',
    'check shop.cachegrind --baseline counts.callgrind --rule "calls(render) <= baseline"',
    'check shop.cachegrind --rule "time < 1s"',
    'check shop.cachegrind --rule "time(render) != 1s"',
    'check shop.cachegrind --rule "time(render) < 1e999s"',
    'check shop.cachegrind --rule "time(render) < baseline * 2"',
    'check shop.cachegrind --rules comments',
    'check shop.cachegrind --rules missing',
    'check shop.cachegrind --rules tmp --rule "calls(render) == 2"',
);
?>
--EXPECT--
