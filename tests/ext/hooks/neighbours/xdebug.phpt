--TEST--
With Xdebug loaded too, off or profiling, both profiles are right
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(getenv('PROFILER_TEST_PEERS') && is_file(getenv('PROFILER_TEST_PEERS') . '/xdebug.so'), 'Xdebug');
?>
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/load_orders.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function leaf($text) { profiler_advance_clock(10); return strrev($text); }
function branch() { profiler_advance_clock(100); return array_map(leaf(...), ['ab', 'cd']); }
for ($i = 0; $i < 3; $i++) { echo branch()[1]; }
PHP)->env(['XDEBUG_MODE' => null, 'XDEBUG_CONFIG' => null]);
$alone = Table::of($script->profile());
echo $alone->functions();

$script->withoutComparison()->ini([
    // PHP has no JIT under an extension that replaces the executor, and would warn of that.
    'opcache.jit' => 'disable',
    'xdebug.output_dir' => $script->scratch->folder('xdebug'),
    'xdebug.profiler_output_name' => 'theirs',
    'xdebug.use_compression' => 0,
]);
foreach (loadOrders('zend_extension', 'xdebug') as $order) {
    foreach (['off', 'profile'] as $mode) {
        $profile = $script->ini(['xdebug.mode' => $mode])->profile();
        Check::same("ours, with mode $mode loaded $order", $alone->all(), Table::of($profile)->all());
    }
    // Xdebug writes one block for each call, and names a function only the first time.
    $theirs = file_get_contents("{$script->scratch->path}/xdebug/theirs");
    unlink("{$script->scratch->path}/xdebug/theirs");
    $calls = fn ($name) => preg_match("/^(fn=\\(\\d+\\)) $name$/m", $theirs, $id) ? substr_count($theirs, "\n$id[1]") : 0;
    Check::same("Xdebug's, loaded $order", [3, 6, 6], array_map($calls, ['branch', 'leaf', 'php::strrev']));
}
?>
--EXPECT--
calls      self inclusive  function
    3       300       360  branch
    6        60        60  leaf
    3         0        60  php::array_map
    6         0         0  php::strrev
    1         0       360  {main}
ok: ours, with mode off loaded before
ok: ours, with mode profile loaded before
ok: Xdebug's, loaded before
ok: ours, with mode off loaded after
ok: ours, with mode profile loaded after
ok: Xdebug's, loaded after
