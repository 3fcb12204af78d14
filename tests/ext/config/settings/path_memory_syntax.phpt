--TEST--
path_memory takes PHP's quantity syntax
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function split($depth) {
    if ($depth === 0) { return; }
    split($depth - 1);
    split($depth - 1);
}
split(12);
PHP))->withoutComparison();
foreach (['65536', '64k', '0x10000', '8M', '1G', '64G'] as $value) {
    $profile = $script->ini(['profiler.path_memory' => $value])->profile();
    echo "$value: ", $profile->isShortened() ? 'shortened' : 'full', "\n";
}
?>
--EXPECT--
65536: shortened
64k: shortened
0x10000: shortened
8M: full
1G: full
64G: full
