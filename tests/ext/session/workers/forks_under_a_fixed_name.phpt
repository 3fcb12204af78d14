--TEST--
Under a fixed output_name, no process replaces the file of another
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

$run = Script::withFakeClock(<<<'PHP'
<?php
function job($ns) { profiler_start(); profiler_advance_clock($ns); profiler_stop(); }
foreach ([10, 20] as $ns) {
    if (!pcntl_fork()) { job($ns); job(10 * $ns); exit; }
    pcntl_wait($status);
    job(100 * $ns);
}
PHP)->ini(['profiler.start_with_request' => 'no', 'profiler.output_name' => 'fixed'])->run();
echo implode(' ', array_map(fn ($profile) => $profile->totalNs(), $run->profiles())), "\n";
echo $run->profile(name: 'fixed')->totalNs(), "\n";
?>
--EXPECT--
10 20 100 200 1000 2000
1000
