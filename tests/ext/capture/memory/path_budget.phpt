--TEST--
Past the path budget the file says so, and self costs stay exact
--FILE--
<?php

use Support\Check;

use function Held\script;

use const Held\LIVE;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$script = script(<<<'PHP'
function left($depth) { $GLOBALS['kept'][] = "left $depth"; if ($depth) { left($depth - 1); right($depth - 1); } }
function right($depth) { $GLOBALS['kept'][] = [$depth]; if ($depth) { left($depth - 1); right($depth - 1); } }
left(11);
PHP)->withoutComparison();
$full = $script->profile();
$short = $script->ini(['profiler.path_memory' => '64K'])->profile();
Check::same('only the small budget shortens paths', [false, true], [$full->isShortened(), $short->isShortened()]);
Check::same('there is a marker', true, $short->function('{shortened}')->inclusive[LIVE] > 0);
foreach (['left', 'right'] as $name) {
    Check::same($name, $full->function($name)->self, $short->function($name)->self);
}
?>
--EXPECT--
ok: only the small budget shortens paths
ok: there is a marker
ok: left
ok: right
