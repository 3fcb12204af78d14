--TEST--
With tideways_xhprof tracing too, both profiles are right
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(getenv('PROFILER_TEST_PEERS') && is_file(getenv('PROFILER_TEST_PEERS') . '/tideways_xhprof.so'), 'tideways_xhprof');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/load_orders.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function leaf($text) { profiler_advance_clock(10); return strrev($text); }
function branch() { profiler_advance_clock(100); return leaf('ab') . leaf('cd'); }
function trunk() { for ($i = 0; $i < 300; $i++) { branch(); } }
echo implode(' then ', array_intersect(get_loaded_extensions(), ['tideways_xhprof', 'profiler'])), "\n";
tideways_xhprof_enable();
trunk();
$edges = tideways_xhprof_disable();
echo $edges['trunk==>branch']['ct'], ' ', $edges['branch==>leaf']['ct'], "\n";
PHP);

foreach (loadOrders('extension', 'tideways_xhprof') as $order) {
    $run = $script->ini(['profiler.output_name' => $order])->run();
    echo $run->outcome->stdout;
    echo Table::of($run->profile(name: $order))->without('php::array_intersect', 'php::get_loaded_extensions', 'php::implode')->functions();
}
?>
--EXPECT--
tideways_xhprof then profiler
300 600
calls      self inclusive  function
  300     30000     36000  branch
  600      6000      6000  leaf
  600         0         0  php::strrev
    1         0         0  php::tideways_xhprof_disable
    1         0         0  php::tideways_xhprof_enable
    1         0     36000  trunk
    1         0     36000  {main}
profiler then tideways_xhprof
300 600
calls      self inclusive  function
  300     30000     36000  branch
  600      6000      6000  leaf
  600         0         0  php::strrev
    1         0         0  php::tideways_xhprof_disable
    1         0         0  php::tideways_xhprof_enable
    1         0     36000  trunk
    1         0     36000  {main}
