--TEST--
Memory and descriptors stay flat over 100,000 jobs
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unless(!getenv('SKIP_SLOW_TESTS'), 'a run with the slow tests');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = (new Script(<<<'PHP'
<?php
function job($name) { profiler_label('name', $name); profiler_span($name, fn () => strrev($name)); }
function jobs($count) { for ($i = 0; $i < $count; $i++) { job("job $i"); } }
function usage() {
    preg_match('/VmSize:\s+(\d+).*RssAnon:\s+(\d+)/s', file_get_contents('/proc/self/status'), $kilobytes);
    return [(int) $kilobytes[1], (int) $kilobytes[2], count(scandir('/proc/self/fd'))];
}
jobs(100);
ini_set('profiler.slower_than_ms', 1e6);
usage();
$before = usage();
jobs(100_000);
echo json_encode(array_map(fn ($now, $then) => $now - $then, usage(), $before));
PHP))->ini(['profiler.each_call' => 'job:name'])->withoutComparison()->run();
[$addressSpace, $resident, $descriptors] = json_decode($run->outcome->stdout);
Check::same('files', 100, count($run->files()));
Check::between('kilobytes of address space', -256, 256, $addressSpace);
Check::between('resident kilobytes', -128, 128, $resident);
Check::same('descriptors', 0, $descriptors);
?>
--EXPECT--
ok: files
ok: kilobytes of address space
ok: resident kilobytes
ok: descriptors
