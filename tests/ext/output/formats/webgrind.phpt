--TEST--
The webgrind format has a block and a record for each call, and a first column that fits 32 bits
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

foreach ([1_000, 10_000_000_000, 10_000_000_000_000] as $ns) {
    $text = file_get_contents(Script::withFakeClock(<<<PHP
    <?php
    function a(\$n) { profiler_advance_clock($ns); if (\$n) { b(\$n); } }
    function b(\$n) { a(\$n - 1); }
    a(2); a(1);
    PHP)->ini(['profiler.format' => 'webgrind'])->run()->path());
    preg_match_all('/^fn=\((\d+)\) (?!\{compile}|\{gc})(.+)/m', $text, $definitions, PREG_SET_ORDER);
    foreach ($definitions as [, $id, $name]) {
        echo "$name ", substr_count($text, "\nfn=($id)"), '/', substr_count($text, "\ncfn=($id)\ncalls=1 "), ', ';
    }
    preg_match('/^events: (\S+).*^summary: (\d+)/ms', $text, $first);
    echo "$first[1] $first[2]\n";
}
?>
--EXPECT--
a 5/5, b 3/3, {main} 1/0, Time_(10ns) 500
a 5/5, b 3/3, {main} 1/0, Webgrind_(1us) 50000000
a 5/5, b 3/3, {main} 1/0, Webgrind_(1000us) 50000000
