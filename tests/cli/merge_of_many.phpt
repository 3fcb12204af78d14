--TEST--
merge adds up 1,000 files in the memory that it needs for 10
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$stacks = '';
for ($i = 1; $i <= 200; $i++) {
    $stacks .= "{main};outer$i;inner$i $i\n";
}
for ($i = 0; $i < 1000; $i++) {
    $tool->scratch->write("many/$i", $stacks);
}
$tool->run('merge many -o sum.pprof');
$sum = $tool->json('top -n 1 sum.pprof');
echo "{$sum['notes']['Merged']}, {$sum['total_samples']} samples, {$sum['functions'][0]['self_samples']} in the top\n";

// The output is more than a pipe holds, so the tool is still there when its first byte arrives.
$tool->scratch->write('long', '{main};' . str_repeat('x', 300000) . " 1\n");
$peakKb = fn (string $files): int => (int) $tool->start(
    "sh -c 'echo \$\$ > pid; exec php-profiler merge -f folded $files long' |"
    . ' { head -c 1 > /dev/null; awk \'/VmHWM/ { print $2 }\' /proc/$(cat pid)/status; cat > /dev/null; }',
)->wait()->stdout;
// AddressSanitizer keeps what is freed.
$allowanceKb = getenv('SKIP_ASAN') ? 500000 : 1024;
Check::between('peak memory', 1, $peakKb('many/?') + $allowanceKb, $peakKb('many'));
?>
--EXPECT--
1000 profiles, 20100000 samples, 200000 in the top
ok: peak memory
