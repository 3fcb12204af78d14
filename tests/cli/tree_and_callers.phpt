--TEST--
tree and callers show who calls whom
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
$tool->show(
    'tree shop.cachegrind',
    'tree --min 20 stacks.folded',
    'tree -n 2 -m memory shop.cachegrind',
    'callers "*Table->find" shop.cachegrind',
    'callers query shop.cachegrind',
);
?>
--EXPECT--
$ tree shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

       inclusive              self        calls  function (estimated paths)
   100 ms 100.0%    8.00 ms   8.0%            1  {main}
  65.0 ms  65.0%    20.0 ms  20.0%            1    App\Cart->total
  45.0 ms  45.0%    11.2 ms  11.2%            9      Acme\Table->find
  30.0 ms  30.0%    30.0 ms  30.0%            9        php::PDO->query
  3.75 ms   3.8%    3.75 ms   3.8%            9        Acme\Row->fill
  27.0 ms  27.0%    12.0 ms  12.0%            2    render
  15.0 ms  15.0%    3.75 ms   3.8%            3      Acme\Table->find
  10.0 ms  10.0%    10.0 ms  10.0%            3        php::PDO->query
  1.25 ms   1.2%    1.25 ms   1.2%            3        Acme\Row->fill

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ tree --min 20 stacks.folded
stacks.folded: 100 samples
  File: stacks.folded

            inclusive                         self        function
           100 100.0% ±2.6               10  10.0% ±6.1   {main}
            55  55.0% ±9.6                5   5.0% ±4.8     load
            50  50.0% ±9.6               50  50.0% ±9.6       parse
            35  35.0% ±9.2                0   0.0% ±2.6     save
            25  25.0% ±8.4               25  25.0% ±8.4       write

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ tree -n 2 -m memory shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

       inclusive              self        calls  function (estimated paths)
  1.01 MB 100.0%        0 B   0.0%            1  {main}
  1.00 MB  99.8%    1.00 MB  99.3%            1    App\Cart->total

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ callers "*Table->find" shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

            self         inclusive        calls  function
  15.0 ms  15.0%    60.0 ms  60.0%           12  Acme\Table->find

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.

       inclusive        calls  called by
  45.0 ms  45.0%            9  App\Cart->total at Cart.php:5
  15.0 ms  15.0%            3  render at index.php:11

       inclusive        calls  calls into
  40.0 ms  40.0%           12  php::PDO->query at Table.php:8
  5.00 ms   5.0%           12  Acme\Row->fill at Table.php:9
$ callers query shop.cachegrind
php-profiler: no function in shop.cachegrind matches 'query'; did you mean php::PDO->query?
[status 2]
