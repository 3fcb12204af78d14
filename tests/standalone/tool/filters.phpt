--TEST--
Filters keep, drop and fold paths, and say when that rests on an estimate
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
    'top --focus "App\Cart::*" shop.cachegrind',
    'top --ignore PDO::query --ignore render shop.cachegrind',
    'tree --fold-vendor shop.cachegrind',
    'tree --focus parse --ignore load stacks.folded',
    'callers parse --ignore save stacks.folded',
    'top --focus pars stacks.folded',
);
?>
--EXPECT--
