--TEST--
source prints costs beside the code, and finds the files of another machine
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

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
$ source --source-map /srv/sho=wrong --source-map /srv/shop/=here "App\Cart->total" shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

/srv/shop/Cart.php
            self          in calls   line
                                        1  line 1
                                        2  line 2
  20.0 ms  20.0%                        3      café();%1B[2J
                                        4  line 4
                    45.0 ms  45.0%      5  line 5
                                        6  line 6
                                        7  line 7
                                        8  line 8
php-profiler: warning: here/Cart.php has changed since it was profiled, so costs may stand on the wrong lines
$ source --source-map /srv/shop=here -m memory --ignore "App\*" index.php shop.cachegrind
/srv/shop/index.php: 35.0 ms time, 2.50 KB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

/srv/shop/index.php
            self          in calls   line
                                        1  line 1
                                        2  line 2
                                        3      café();%1B[2J
                    2.50 KB 100.0%      4  line 4
                                        5  line 5
                                        6  line 6
                                        7  line 7
                                        8  line 8
                                        9  line 9
  1.00 KB  40.0%                       10  line 10
                    1.50 KB  60.0%     11  line 11
                                       12  line 12
                                       13  line 13
                                       14  line 14
php-profiler: warning: here/index.php has changed since it was profiled, so costs may stand on the wrong lines
$ source render shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

/srv/shop/index.php
            self          in calls   line
  12.0 ms  12.0%                       10
                    15.0 ms  15.0%     11
php-profiler: cannot read /srv/shop/index.php: No such file or directory; if the source is elsewhere, use --source-map OLD=NEW
$ source PDO::query shop.cachegrind
php-profiler: PDO::query has no PHP source; try php-profiler callers
[status 2]
$ source dex.php shop.cachegrind
php-profiler: no function in shop.cachegrind matches 'dex.php'; * matches any text
[status 2]
