--TEST--
Filters keep, drop and fold paths, and say when that rests on an estimate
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
    'top --focus "App\Cart::*" shop.cachegrind',
    'top --ignore PDO::query --ignore render shop.cachegrind',
    'tree --fold-vendor shop.cachegrind',
    'tree --focus parse --ignore load stacks.folded',
    'callers parse --ignore save stacks.folded',
    'top --focus pars stacks.folded',
);
?>
--EXPECT--
$ top --focus "App\Cart::*" shop.cachegrind
/srv/shop/index.php: 65.0 ms time, 1.00 MB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

            self         inclusive        calls  function
  30.0 ms  46.2%    30.0 ms  46.2%            9  php::PDO->query
                                                   probably from Cart.php:5, in App\Cart->total
  20.0 ms  30.8%    65.0 ms 100.0%            1  App\Cart->total
  11.2 ms  17.3%    45.0 ms  69.2%            9  Acme\Table->find
  3.75 ms   5.8%    3.75 ms   5.8%            9  Acme\Row->fill
     0 ns   0.0%    65.0 ms 100.0%            1  {main}

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ top --ignore PDO::query --ignore render shop.cachegrind
/srv/shop/index.php: 43.0 ms time, 1.00 MB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

            self         inclusive        calls  function
  20.0 ms  46.5%    35.0 ms  81.4%            1  App\Cart->total
  11.2 ms  26.2%    15.0 ms  34.9%            9  Acme\Table->find
  8.00 ms  18.6%    43.0 ms 100.0%            1  {main}
  3.75 ms   8.7%    3.75 ms   8.7%            9  Acme\Row->fill

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ tree --fold-vendor shop.cachegrind
/srv/shop/index.php: 100 ms time, 1.01 MB memory
  File: shop.cachegrind
  Paths: estimated from the costs per caller and callee

       inclusive              self        calls  function (estimated paths)
   100 ms 100.0%    8.00 ms   8.0%            1  {main}
  65.0 ms  65.0%    20.0 ms  20.0%            1    App\Cart->total
  45.0 ms  45.0%    15.0 ms  15.0%            9      {acme/orm}
  30.0 ms  30.0%    30.0 ms  30.0%            9        php::PDO->query
  27.0 ms  27.0%    12.0 ms  12.0%            2    render
  15.0 ms  15.0%    5.00 ms   5.0%            3      {acme/orm}
  10.0 ms  10.0%    10.0 ms  10.0%            3        php::PDO->query

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ tree --focus parse --ignore load stacks.folded
stacks.folded: 10 samples
  File: stacks.folded

            inclusive                         self        function
            10 100.0% ±18.2               0   0.0% ±18.2  {main}
            10 100.0% ±18.2               0   0.0% ±18.2    save
            10 100.0% ±18.2              10 100.0% ±18.2      parse

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ callers parse --ignore save stacks.folded
stacks.folded: 65 samples
  File: stacks.folded

                 self                    inclusive        function
            50  76.9% ±10.2              50  76.9% ±10.2  parse

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.

            inclusive        called by
            50  76.9% ±10.2  load
$ top --focus pars stacks.folded
stacks.folded: 0 samples
  File: stacks.folded

                 self              inclusive  function
             0   0.0%               0   0.0%  {main}

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
php-profiler: warning: --focus pars matches no function in stacks.folded; did you mean parse?
