--TEST--
top ranks functions by each key and metric, and gives samples their margins
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->show(
    'top shop.cachegrind',
    'top --sort inclusive -n 2 shop.cachegrind',
    'top --sort calls -n 1 - < shop.cachegrind',
    'top --metric memory -n 2 shop.cachegrind',
    'top counts.callgrind',
    'top stacks.folded',
    'top --sort calls stacks.folded',
    'top --metric joy shop.cachegrind',
    'top --limit many shop.cachegrind',
    'top missing',
    'top shop.cachegrind > /dev/full',
);
?>
--EXPECT--
