--TEST--
Xdebug's settings that cannot be obeyed get one log line, which names them as the user did
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    ['xdebug.profiler_append', '1', 'remove the setting'],
    ['xdebug.profiler_output_name', 'folder/name', 'give a file name'],
    ['xdebug.start_with_request', 'sometimes', 'trigger'],
    ['xdebug.log', 'relative.log', 'absolute'],
];
foreach ($cases as [$setting, $value, $fix]) {
    $run = (new Script('<?php'))->ini(['profiler.xdebug_settings' => 1, $setting => $value])->withoutComparison()->mayLog()->run();
    Check::logged($setting, $run, "profiler: $setting", 'is ignored', $fix);
    Check::same('the default holds', ["cachegrind.out.{$run->outcome->pid}"], $run->files());
}
?>
--EXPECT--
ok: xdebug.profiler_append
ok: the default holds
ok: xdebug.profiler_output_name
ok: the default holds
ok: xdebug.start_with_request
ok: the default holds
ok: xdebug.log
ok: the default holds
