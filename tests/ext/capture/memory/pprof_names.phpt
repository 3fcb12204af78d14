--TEST--
pprof output uses the usual names
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('zlib');
?>
--FILE--
<?php

use function Held\script;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$bytes = file_get_contents(script('$kept = block(1);', ['profiler.format' => 'pprof'])->run()->path());
$bytes = str_starts_with($bytes, "\x1f\x8b") ? gzdecode($bytes) : $bytes;
preg_match_all('/(?:inuse|peak|alloc)_(?:space|objects)/', $bytes, $names);
echo implode(' ', array_unique($names[0])), "\n";
?>
--EXPECT--
inuse_space peak_space alloc_space alloc_objects
