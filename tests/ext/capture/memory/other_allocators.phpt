--TEST--
On top of other handlers, blocks are followed and the handlers still do their work
--FILE--
<?php

use function Held\{brief, script};

use const Held\PEAK;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

foreach (['0', '1'] as $tracked) {
    $run = script(<<<'PHP'
    function grow(&$text, $more) { $text .= $more; }
    $kept = block(2); $gone = block(5); grow($kept, block(1)); unset($gone);
    echo gc_mem_caches(), ' ', intdiv(memory_get_usage(), 102400) >= 3 ? 'counted' : 'not counted', "\n";
    PHP)->env(['USE_ZEND_ALLOC' => '0', 'USE_TRACKED_ALLOC' => $tracked])->run();
    $profile = $run->profile();
    echo $run->outcome->stdout, brief($profile), brief($profile, PEAK);
}
?>
--EXPECT--
0 not counted
total 3, {main}:2 > grow 3
total 9, {main}:2 > block 6, {main}:2 > grow 3
0 counted
total 3, {main}:2 > grow 3
total 9, {main}:2 > block 6, {main}:2 > grow 3
