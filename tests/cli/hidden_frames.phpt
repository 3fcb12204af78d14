--TEST--
Hidden frames give their cost to the nearest line of the user's code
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
$tool->scratch->write('vendor/acme/kit/kit.php', <<<'PHP'
<?php
function work($ns) { profiler_advance_clock($ns); }
function around($next) { work(1000); return array_map($next, [1]); }
PHP);
$tool->scratch->write('app.php', <<<'PHP'
<?php
require 'vendor/acme/kit/kit.php';
function action() {
    work(20000);
    work(30000);
}
around('action');
PHP);
$tool->record('app.php', 'app.pprof');
$tool->showBodies(
    'top -n 1 app.pprof',
    'tree --hide-vendor app.pprof',
    'source --hide-vendor --min 1 app.php app.pprof',
    'tree --hide around --hide array_map --hide worc app.pprof',
);
?>
--EXPECT--
$ top -n 1 app.pprof
            self         inclusive        calls  function
  51.0 us 100.0%    51.0 us 100.0%            3  work
$ tree --hide-vendor app.pprof
       inclusive              self        calls  function
  51.0 us 100.0%    1.00 us   2.0%            1  {main}
  50.0 us  98.0%    50.0 us  98.0%            1    action
$ source --hide-vendor --min 1 app.php app.pprof
app.php
            self          in calls   line
                                        1  (opening tag)
                                        2  require 'vendor/acme/kit/kit.php';
                                        3  function action() {
  20.0 us  39.2%                        4      work(20000);
  30.0 us  58.8%                        5      work(30000);
                                        6  }
  1.00 us   2.0%    50.0 us  98.0%      7  around('action');
$ tree --hide around --hide array_map --hide worc app.pprof
       inclusive              self        calls  function
  51.0 us 100.0%       0 ns   0.0%            1  {main}
  50.0 us  98.0%       0 ns   0.0%            1    action
  50.0 us  98.0%    50.0 us  98.0%            2      work
  1.00 us   2.0%    1.00 us   2.0%            1    work
php-profiler: warning: --hide worc matches no function in app.pprof; did you mean work?
