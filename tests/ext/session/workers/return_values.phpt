--TEST--
The functions say whether they did anything, and do nothing when the mode is off
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
foreach (['filename', 'start', 'start', 'filename', 'stop', 'stop', 'filename'] as $name) {
    $result = "profiler_$name"();
    echo "$name=", is_string($result) ? (is_file($result) && filesize($result) ? 'file' : 'path') : json_encode($result), ' ';
}
echo 'label=', json_encode(profiler_label('key', 'value'));
PHP;
foreach ([['profile', 'no'], ['profile', 'yes'], ['off', 'no']] as [$mode, $start]) {
    $script = Script::withFakeClock($code)->ini(['profiler.mode' => $mode, 'profiler.start_with_request' => $start]);
    echo "$mode, $start: ", $script->withoutComparison()->run()->report();
}
?>
--EXPECT--
profile, no: status 0, printed: filename=false start=true start=false filename=path stop=file stop=false filename=false label=true
  Ended: profiler_stop()
    total 0
profile, yes: status 0, printed: filename=path start=false start=false filename=path stop=file stop=false filename=false label=true
  Ended: profiler_stop()
    total 0
off, no: status 0, printed: filename=false start=false start=false filename=false stop=false stop=false filename=false label=false
