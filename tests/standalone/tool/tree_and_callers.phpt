--TEST--
tree and callers show who calls whom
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
$tool->show(
    'tree shop.cachegrind',
    'tree --min 20 stacks.folded',
    'tree -n 2 -m memory shop.cachegrind',
    'callers "*Table->find" shop.cachegrind',
    'callers query shop.cachegrind',
);
?>
--EXPECT--
