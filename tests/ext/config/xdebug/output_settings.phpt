--TEST--
The profiler's own settings come first, then XDEBUG_CONFIG, then Xdebug's settings
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$theirs = ['xdebug.output_dir' => 'ini', 'xdebug.profiler_output_name' => 'ini.%p', 'xdebug.use_compression' => 1, 'xdebug.log' => '@/ini.log'];
$ours = ['profiler.output_dir' => 'out', 'profiler.output_name' => 'ours', 'profiler.use_compression' => 0, 'profiler.log' => '@/ours.log'];
$config = 'idekey=me  OUTPUT_DIR=config profiler_output_name=config.%p log=@/config.log';
$cases = [
    'not asked for' => [['profiler.xdebug_settings' => null] + $theirs, $config],
    'nothing set' => [[], null],
    'the settings' => [$theirs, null],
    'XDEBUG_CONFIG' => [$theirs, $config],
    'what it cannot set' => [$theirs, 'output_dir= log use_compression=0 start_with_request=no mode=off ='],
    'our own' => [$ours + $theirs, $config],
    'our own, set to the default' => [['profiler.output_name' => 'cachegrind.out.%p'] + $theirs, null],
];
foreach ($cases as $case => [$ini, $config]) {
    $script = new Script('<?php echo profiler_filename();');
    array_map($script->scratch->folder(...), ['ini', 'config']);
    $placed = fn ($value) => is_string($value) ? str_replace('@', $script->scratch->path, $value) : $value;
    $run = $script->ini(array_map($placed, $ini) + ['profiler.xdebug_settings' => 1, 'profiler.output_dir' => null])
        ->env(['XDEBUG_CONFIG' => $placed($config)])
        ->withoutComparison()
        ->run();
    $path = $script->scratch->strip($run->outcome->stdout);
    $run->profile(dirname($path), basename($path));
    echo "$case: ", str_replace((string) $run->outcome->pid, 'PID', $path), ', ', implode(preg_grep('/\.log$/', $run->files('.'))) ?: 'no log', "\n";
}
?>
--EXPECT--
not asked for: tmp/cachegrind.out.PID, no log
nothing set: tmp/cachegrind.out.PID, no log
the settings: ini/ini.PID.gz, ini.log
XDEBUG_CONFIG: config/config.PID.gz, config.log
what it cannot set: ini/ini.PID.gz, ini.log
our own: out/ours, ours.log
our own, set to the default: ini/cachegrind.out.PID.gz, ini.log
