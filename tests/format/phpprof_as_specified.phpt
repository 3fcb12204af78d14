--TEST--
A reader that follows the specification finds in a phpprof file what php-profiler does
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::tool()), 'the path of the tool');
Skip::unless(PHP_INT_SIZE === 8, '64-bit integers');
?>
--FILE--
<?php

use Support\{Check, Phpprof, Report, Script};

require __DIR__ . '/../support/autoload.inc';

function compare(string $label, string $path): Phpprof
{
    $file = new Phpprof(file_get_contents($path));
    $shown = [];
    foreach (Report::json('top', '-n', '0', $path)['functions'] as $function) {
        $shown[$function['name']] = [$function['calls'], intdiv($function['self_time_ns'], 10), $function['self_memory_bytes']];
        if (isset($function['self_wait_ns'])) {
            $shown[$function['name']][] = intdiv($function['self_wait_ns'], 10);
        }
    }
    ksort($shown);
    Check::same($label, $shown, $file->selfCosts());
    return $file;
}

Check::same('the checksum of "abcde"', 'c8c6c527646362c6', bin2hex(strrev(Phpprof::checksum('abcde'))));

$script = (new Script(<<<'PHP'
<?php
namespace Shop;
function left($depth) { if ($depth) { left($depth - 1); right($depth - 1); } }
function right($depth) { if ($depth) { left($depth - 1); right($depth - 1); } }
class Cart { function find($what) {} }
profiler_label('job', 'count');
(new Cart())->find('apples');
foreach ([fn () => left(12), fn () => 0] as $twin) { $twin(); }
exit(3);
PHP))->ini(['profiler.format' => 'phpprof', 'profiler.detail_functions' => 'Shop\Cart::find']);
$file = compare('all paths', $path = $script->run()->path());
unlink($path);
Check::same('long lists are split', true, array_count_values($file->tags)['NODE'] > 1);
echo $script->scratch->strip($file->run['command']), ' ', json_encode($file->labels), "\n";
foreach ($file->metrics as $metric) {
    echo "metric $metric[kind] in unit $metric[unit]: $metric[name]\n";
}
['value' => $ending, 'text' => $status] = array_column($file->facts, null, 'kind')[9];
echo "ending $ending: $status\n";
$nameOf = fn (int $node) => $script->scratch->strip($file->functions[$file->nodes[$node]['function']]['name']);
$longest = array_filter($file->calls, fn (array $call) => $file->nodes[$call['node']]['parent'] === 0);
Check::same('the timeline', true, in_array('Shop\{closure:main.php:8-8}', array_map($nameOf, array_column($longest, 'node'))));
Check::between('its last call', 1, $file->timeline['end'], end($file->calls)['end']);
Check::same('its memory reaches the peak', array_column($file->facts, 'value', 'kind')[19], max($file->timeline['memory']));
Check::same('which has a node', true, isset($file->nodes[$file->peakNode]));
foreach (array_filter($file->functions, fn (array $function) => $function['detail'] || $function['namesake']) as $function) {
    $function = ['file' => $file->files[$function['file']], 'ordinal' => 0] + $function;
    echo $script->scratch->strip(json_encode(array_filter($function), JSON_UNESCAPED_SLASHES)), "\n";
}

$file = compare('shortened paths', $script->ini(['profiler.path_memory' => '64K'])->run()->path());
Check::same('they are edges', true, count($file->edges) > 0);
compare('a released file', __DIR__ . '/released/2/profile.phpprof');
?>
--EXPECT--
ok: the checksum of "abcde"
ok: all paths
ok: long lists are split
main.php {"job":"count"}
metric 1 in unit 1: time
metric 3 in unit 2: memory
metric 10 in unit 1: wait
ending 2: 3
ok: the timeline
ok: its last call
ok: its memory reaches the peak
ok: which has a node
{"file":"main.php","name":"Shop\\Cart->find apples","line":5,"flags":1,"class":"Shop\\Cart","own_name":"find","detail_kind":4,"detail":"apples"}
{"file":"main.php","name":"Shop\\{closure:main.php:8-8}#2","line":8,"kind":2,"own_name":"Shop\\","place":"main.php","first":8,"last":8,"namesake":2}
ok: shortened paths
ok: they are edges
ok: a released file
