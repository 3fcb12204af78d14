--TEST--
A region in a PHPUnit test counts the code under test, by its PHP names, and none of PHPUnit
--SKIPIF--
<?php

use Support\Valgrind;

require __DIR__ . '/Shop.inc';

Shop::skipUnlessProvided();
Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\{Check, Report};

require __DIR__ . '/Shop.inc';

$shop = new Shop();
$shop->addDiscounts();
Check::same('the tests pass', 'status 0', $shop->profileTests('--valgrind', '--regions', '-o', 'counts')->ending());

$report = Report::json('top', '-n', '0', "{$shop->scratch->path}/counts");
$costs = array_column($report['functions'], 'inclusive_instructions', 'name');
$share = fn (string $name) => $costs[$name] / $report['total_instructions'];
Check::between('the region is the call under test', 0.99, 1, $share('Shop\Cart->total'));
Check::between('most of which is the added query', 0.6, 0.95, $share('Shop\Catalog->discount'));
?>
--EXPECT--
ok: the tests pass
ok: the region is the call under test
ok: most of which is the added query
