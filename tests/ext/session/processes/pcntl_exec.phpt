--TEST--
pcntl_exec() writes the profile first, and profiling goes on if it fails
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'succeeds' => 'replace("/bin/sh");',
    'fails' => 'replace("missing"); after();',
    'fails, then succeeds' => 'replace("missing"); after(); replace("/bin/sh");',
];
foreach ($cases as $label => $code) {
    echo "$label: ", Script::withFakeClock(<<<PHP
    <?php
    function replace(\$path) { profiler_advance_clock(10); @pcntl_exec(\$path, ['-c', 'echo replaced; exit 5']); }
    function after() { profiler_advance_clock(100); echo 'went on '; }
    $code
    PHP)->run()->report();
}
?>
--EXPECT--
succeeds: status 5, printed: replaced
  Ended: pcntl_exec
    total 10, {main} > replace 10
fails: status 0, printed: went on
  Ended: normally
    total 110, {main} > after 100, {main} > replace 10
fails, then succeeds: status 5, printed: went on replaced
  Ended: pcntl_exec
    total 120, {main} > after 100, {main} > replace 20
