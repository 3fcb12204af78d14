--TEST--
A dump's label goes into the header of that profile alone
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
foreach (['warm-up', null, "a\nfn=b\xff é ", '', "before\0after"] as $index => $label) {
    profiler_advance_clock(10 + 10 * $index);
    callgrind_dump($label);
}
profiler_advance_clock(100);
PHP)->run();
foreach ($run->profiles() as $profile) {
    echo $profile->totalNs(), ', ', $profile->descriptions['Ended'], ': ', $profile->descriptions['Dump'] ?? 'none', "\n";
}
?>
--EXPECT--
10, callgrind_dump(): warm-up
20, callgrind_dump(): none
30, callgrind_dump(): a%0Afn=b%FF é%20
40, callgrind_dump(): none
50, callgrind_dump(): before
100, normally: none
