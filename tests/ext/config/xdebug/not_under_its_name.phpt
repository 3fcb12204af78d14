--TEST--
xdebug_get_profiler_filename() needs no setting, and the profiler never poses as Xdebug
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach ([[], ['profiler.xdebug_settings' => 1, 'xdebug.mode' => 'profile'], ['profiler.mode' => 'off']] as $ini) {
    $script = new Script(<<<'PHP'
    <?php
    echo json_encode([
        xdebug_get_profiler_filename(),
        preg_grep('/xdebug/i', [...get_loaded_extensions(), ...get_loaded_extensions(true)]),
        array_values(preg_grep('/^xdebug/', get_defined_functions()['internal'])),
        ini_get('xdebug.mode'),
        ini_set('xdebug.output_dir', 'tmp'),
    ], JSON_UNESCAPED_SLASHES), "\n";
    PHP);
    echo $script->scratch->strip($script->ini($ini + ['profiler.output_name' => 'file'])->withoutComparison()->run()->outcome->stdout);
}
?>
--EXPECT--
["out/file",[],["xdebug_get_profiler_filename"],false,false]
["out/file",[],["xdebug_get_profiler_filename"],false,false]
[false,[],["xdebug_get_profiler_filename"],false,false]
