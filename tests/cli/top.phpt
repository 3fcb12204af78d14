--TEST--
top ranks functions by each key and metric, and gives samples their margins
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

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
$ top shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

            self         inclusive        calls  function
  40.0 ms  40.0%    40.0 ms  40.0%           12  php::PDO->query
                                                   probably from Cart.php:5, in App\Cart->total
  20.0 ms  20.0%    65.0 ms  65.0%            1  App\Cart->total
  15.0 ms  15.0%    60.0 ms  60.0%           12  Acme\Table->find
  12.0 ms  12.0%    27.0 ms  27.0%            2  render
  8.00 ms   8.0%     100 ms 100.0%            1  {main}
  5.00 ms   5.0%    5.00 ms   5.0%           12  Acme\Row->fill

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top --sort inclusive -n 2 shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

            self         inclusive        calls  function
  8.00 ms   8.0%     100 ms 100.0%            1  {main}
  20.0 ms  20.0%    65.0 ms  65.0%            1  App\Cart->total

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top --sort calls -n 1 - < shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: -

            self         inclusive        calls  function
  40.0 ms  40.0%    40.0 ms  40.0%           12  php::PDO->query
                                                   probably from Cart.php:5, in App\Cart->total

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top --metric memory -n 2 shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind

            self         inclusive        calls  function
  1.00 MB  99.3%    1.00 MB  99.8%            1  App\Cart->total
  4.00 KB   0.4%    4.00 KB   0.4%           12  php::PDO->query
                                                   probably from Cart.php:5, in App\Cart->total

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top counts.callgrind
php cart.php: 3,000 instructions
  File: counts.callgrind

                 self              inclusive        calls  function
         2,010  67.0%           2,010  67.0%            3  total
           990  33.0%           3,000 100.0%            1  {main}

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top stacks.folded
stacks.folded: 100 samples
  File: stacks.folded

                 self                    inclusive        function
            60  60.0% ±9.4               60  60.0% ±9.4   parse
            25  25.0% ±8.4               25  25.0% ±8.4   write
            10  10.0% ±6.1              100 100.0% ±2.6   {main}
             5   5.0% ±4.8               55  55.0% ±9.6   load
             0   0.0% ±2.6               35  35.0% ±9.2   save

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top --sort calls stacks.folded
php-profiler: stacks.folded has no counts of calls to sort by
[status 2]
$ top --metric joy shop.cachegrind
php-profiler: shop.cachegrind has no metric 'joy'; it has time, memory
[status 2]
$ top --limit many shop.cachegrind
php-profiler: --limit takes a number of 0 or more, not 'many'
[status 2]
$ top missing
php-profiler: cannot read missing: No such file or directory
[status 2]
$ top shop.cachegrind > /dev/full
php-profiler: cannot write the output: No space left on device
[status 2]
