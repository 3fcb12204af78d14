--TEST--
php --ri profiler shows the settings, the clock and the features
--FILE--
<?php

use Support\{Check, Php};

require __DIR__ . '/../../../support/autoload.inc';

$text = Php::start(['--ri', 'profiler'], ['profiler.clock' => 'monotonic', 'profiler.output_name' => 'mine'])->wait()->stdout;
foreach (['mode', 'output_dir', 'output_name', 'use_compression', 'compensate', 'path_memory', 'clock'] as $name) {
    Check::matches($name, "/^profiler\\.$name => /m", $text);
}
Check::matches('a changed value', '/^profiler\.output_name => mine => mine$/m', $text);
Check::matches('the version', '/^version => ' . preg_quote(phpversion('profiler')) . '$/mi', $text);
Check::matches('the clock in use', '/^clock => .*monotonic/mi', $text);
Check::matches('compression', '/^(?!profiler\.).*(gzip|zlib|compression).* => /mi', $text);
?>
--EXPECT--
ok: mode
ok: output_dir
ok: output_name
ok: use_compression
ok: compensate
ok: path_memory
ok: clock
ok: a changed value
ok: the version
ok: the clock in use
ok: compression
