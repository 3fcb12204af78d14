--TEST--
With pcov loaded too, the profile and the coverage are both right
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(getenv('PROFILER_TEST_PEERS') && is_file(getenv('PROFILER_TEST_PEERS') . '/pcov.so'), 'pcov');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/load_orders.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
echo implode(' then ', array_intersect(get_loaded_extensions(), ['pcov', 'profiler'])), "\n";
pcov\start();
require __DIR__ . '/covered.php';
pcov\stop();
echo json_encode(pcov\collect()[__DIR__ . '/covered.php']), "\n";
PHP)->file('covered.php', <<<'PHP'
<?php
function leaf($n) {
    if ($n > 5) {
        echo 'never';
    }
    profiler_advance_clock(10); return abs($n); }
for ($i = 0; $i < 3; $i++) { leaf($i); }
PHP);
// PHP has no JIT under an extension that replaces the executor, and would warn of that.
$script->ini(['opcache.jit' => 'disable', 'pcov.enabled' => 1, 'pcov.directory' => $script->scratch->path]);

foreach (loadOrders('extension', 'pcov') as $order) {
    $run = $script->ini(['profiler.output_name' => $order])->run();
    echo $run->outcome->stdout;
    echo Table::of($run->profile(name: $order))->without('php::array_intersect', 'php::get_loaded_extensions', 'php::implode', 'php::json_encode')->functions();
}
?>
--EXPECT--
pcov then profiler
{"7":1,"3":1,"4":-1,"6":1}
calls      self inclusive  function
    3        30        30  leaf
    3         0         0  php::abs
    1         0         0  php::pcov\collect
    1         0         0  php::pcov\start
    1         0         0  php::pcov\stop
    1         0        30  require::covered.php
    1         0        30  {main}
profiler then pcov
{"7":1,"3":1,"4":-1,"6":1}
calls      self inclusive  function
    3        30        30  leaf
    3         0         0  php::abs
    1         0         0  php::pcov\collect
    1         0         0  php::pcov\start
    1         0         0  php::pcov\stop
    1         0        30  require::covered.php
    1         0        30  {main}
