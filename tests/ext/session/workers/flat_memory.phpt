--TEST--
Memory and descriptors stay flat over 1,000 recordings
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unless(!getenv('SKIP_ASAN'), 'an allocator that reuses freed memory');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = (new Script(<<<'PHP'
<?php
function job($i) { (new Fiber(fn () => array_map(fn ($n) => eval("return $n;"), [1, 2])))->start(); profiler_label("job $i", $i); }
function jobs($count) { for ($i = 0; $i < $count; $i++) { profiler_start(); job($i); profiler_stop(); } }
function usage() {
    preg_match('/VmSize:\s+(\d+).*RssAnon:\s+(\d+)/s', file_get_contents('/proc/self/status'), $kilobytes);
    return [(int) $kilobytes[1], (int) $kilobytes[2], count(scandir('/proc/self/fd'))];
}
jobs(100);
usage();
$before = usage();
jobs(1000);
echo json_encode(array_map(fn ($now, $then) => $now - $then, usage(), $before));
PHP))->ini(['profiler.start_with_request' => 'no'])->withoutComparison()->run();
[$addressSpace, $resident, $descriptors] = json_decode($run->outcome->stdout);
Check::same('files', 1100, count($run->files()));
Check::between('kilobytes of address space', -256, 256, $addressSpace);
Check::between('resident kilobytes', -128, 128, $resident);
Check::same('descriptors', 0, $descriptors);
?>
--EXPECT--
ok: files
ok: kilobytes of address space
ok: resident kilobytes
ok: descriptors
