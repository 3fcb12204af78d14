--TEST--
profiler_status() and phpinfo() say where the file goes
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach ([[], ['profiler.output_dir' => null], ['profiler.output_dir' => 'missing'], ['profiler.mode' => 'off']] as $ini) {
    $script = new Script(<<<'PHP'
    <?php
    echo json_encode(array_diff_key(profiler_status(), ['reason' => 0]), JSON_UNESCAPED_SLASHES), "\n";
    ob_start();
    phpinfo(INFO_MODULES);
    echo implode(preg_filter('/^(Output folder|Profile file).*/', "  $0\n", explode("\n", ob_get_clean())));
    PHP);
    echo $script->scratch->strip($script->ini($ini + ['profiler.output_name' => 'file'])->withoutComparison()->mayLog()->run()->outcome->stdout);
}
?>
--EXPECT--
{"mode":"profile","recording":true,"file":"out/file","output_dir":"out","real_output_dir":"out","labels":[]}
  Output folder => out
  Profile file => out/file
{"mode":"profile","recording":true,"file":"tmp/file","output_dir":"tmp","real_output_dir":"tmp","labels":[]}
  Output folder => tmp
  Profile file => tmp/file
{"mode":"profile","recording":true,"file":"tmp/file","output_dir":"missing","real_output_dir":"missing","labels":[]}
  Output folder => missing
  Profile file => tmp/file
{"mode":"off","recording":false,"file":false,"output_dir":"out","real_output_dir":"out","labels":[]}
  Output folder => out
