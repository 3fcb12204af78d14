--TEST--
With Xdebug loaded, its function and its settings stay its own
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(getenv('PROFILER_TEST_PEERS') && is_file(getenv('PROFILER_TEST_PEERS') . '/xdebug.so'), 'Xdebug');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/../../hooks/neighbours/load_orders.inc';

foreach (loadOrders('zend_extension', 'xdebug') as $order) {
    $script = new Script('<?php echo (new ReflectionFunction("xdebug_get_profiler_filename"))->getExtensionName(), " ", xdebug_get_profiler_filename();');
    $script->withoutComparison()->ini([
        // PHP has no JIT under an extension that replaces the executor, and would warn of that.
        'opcache.jit' => 'disable',
        'profiler.mode' => null,
        'xdebug.mode' => 'profile',
        'xdebug.output_dir' => $script->scratch->folder('xdebug'),
        'xdebug.profiler_output_name' => 'theirs',
        'xdebug.use_compression' => 0,
    ]);
    echo "loaded $order: ", $script->scratch->strip($script->run()->outcome->stdout), "\n";

    $run = $script->ini(['profiler.xdebug_settings' => 1])->mayLog()->run();
    Check::logged('xdebug_settings is ignored', $run, 'profiler.xdebug_settings', 'Xdebug is loaded');
    Check::same('only Xdebug writes', [[], ['theirs']], [$run->files(), $run->files('xdebug')]);

    $run = $script->ini(['profiler.mode' => 'profile', 'xdebug.mode' => 'off'])->run();
    Check::same('our file keeps its name', ["cachegrind.out.{$run->outcome->pid}"], $run->files());
}
?>
--EXPECT--
loaded before: xdebug xdebug/theirs
ok: xdebug_settings is ignored
ok: only Xdebug writes
ok: our file keeps its name
loaded after: xdebug xdebug/theirs
ok: xdebug_settings is ignored
ok: only Xdebug writes
ok: our file keeps its name
