--TEST--
source prints costs beside the code, and finds the files of another machine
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
$lines = array_map(fn (int $number) => "line $number", range(1, 20));
$lines[2] = "\tcafé();\e[2J";
$tool->scratch->write('here/Cart.php', implode("\r\n", $lines));
$tool->scratch->write('here/index.php', implode("\n", $lines));
$tool->show(
    'source --source-map /srv/sho=wrong --source-map /srv/shop/=here "App\Cart->total" shop.cachegrind',
    'source --source-map /srv/shop=here -m memory --ignore "App\*" index.php shop.cachegrind',
    'source render shop.cachegrind',
    'source PDO::query shop.cachegrind',
    'source dex.php shop.cachegrind',
);
?>
--EXPECT--
