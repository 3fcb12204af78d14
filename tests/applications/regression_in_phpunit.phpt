--TEST--
check fails a PHPUnit run to which a change adds a query for each product
--SKIPIF--
<?php

require __DIR__ . '/Shop.inc';

Shop::skipUnlessProvided();
?>
--FILE--
<?php

require __DIR__ . '/Shop.inc';

$shop = new Shop();
$gate = function (string $file) use ($shop): void {
    echo 'PHPUnit: ', $shop->profileTests('--details', 'sql', '-o', $file)->ending(), "\n";
    $check = $shop->tool('check', $file, '--baseline', 'main.pprof', '--rule', 'calls(PDOStatement->execute) <= baseline');
    echo $shop->scratch->strip($check->stdout . $check->stderr), "check: {$check->ending()}\n";
};

$shop->profileTests('--details', 'sql', '-o', 'main.pprof');
$gate('unchanged.pprof');
$shop->addDiscounts();
$gate('branch.pprof');
?>
--EXPECTF--
PHPUnit: status 0
holds: calls(PDOStatement->execute) <= baseline: it is 2, and the bound 2
check: status 0
PHPUnit: status 0
broken: calls(PDOStatement->execute) <= baseline: it is 53, and the bound 2
  %s:
    php::PDOStatement->execute SELECT percent FROM discounts WHERE product = ?
    from Shop\Catalog->discount at src/Catalog.php:27
    from Shop\Cart->total at src/Cart.php:16
    from Shop\CartTest->testLargeCart at tests/CartTest.php:33
%A
check: status 1
