--TEST--
A block passes to the line that grew it, and blocks older than the recording are not seen
--FILE--
<?php

use function Held\{brief, script};

use const Held\{ALLOCATED, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$profile = script(<<<'PHP'
function grow(&$text, $more) { $text .= $more; }
$old = block(7); $more = block(1);
profiler_start();
unset($old);
$text = block(2);
grow($text, $more); grow($text, $more); grow($text, $more);
PHP, ['profiler.start_with_request' => 'no'])->profile();
echo brief($profile), brief($profile, ALLOCATED);

echo brief(script(<<<'PHP'
function grow(&$text, $more) { $text .= $more; }
$old = block(7); $more = block(1);
profiler_start();
grow($old, $more);
PHP, ['profiler.start_with_request' => 'no'])->env(PHP_HEAP)->profile());
?>
--EXPECT--
total 5, {main}:6 > grow 5
total 5, {main}:5 > block 2, {main}:6 > grow 3
total 1, {main}:4 > grow 1
