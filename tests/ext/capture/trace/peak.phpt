--TEST--
The peak counts memory that is freed at once, and has its place
--SKIPIF--
<?php

require __DIR__ . '/../../../support/autoload.inc';

Support\Skip::unless(getenv('USE_ZEND_ALLOC') !== '0', "PHP's own heap");
?>
--FILE--
<?php

use Support\{Phpprof, Script};

require __DIR__ . '/../../../support/autoload.inc';

function peak(string $code, array $ini = []): string
{
    $script = (new Script("<?php\nfunction tripled(\$text) { return strlen(\$text . \$text . \$text); }\n$code"))
        ->ini($ini + ['profiler.format' => 'phpprof'])->withoutComparison();
    $run = $script->run();
    $file = new Phpprof(file_get_contents($run->path()));
    $node = $file->nodes[$file->peakNode ?? -1] ?? null;
    $place = $node ? "{$file->functions[$node['function']]['name']} from line $node[line]" : 'no known place';
    $megabytes = intdiv(array_column($file->facts, 'value', 'kind')[19], 10_000_000) * 10;
    return "$megabytes MB in $place{$run->outcome->stdout}\n";
}

$text = '$text = str_repeat($argv ? "x" : "y", 10_000_000);';
echo peak("$text\ntripled(\$text);");
echo peak("$text\ntripled(\$text);", ['profiler.clock' => 'monotonic']);
echo peak("$text\ntripled(\$text);", ['profiler.cpu_time' => 0, 'profiler.timeline' => 0]);
echo peak("$text\ntripled(\$text); memory_reset_peak_usage(); strrev(\$text);");
echo peak(
    "$text tripled(\$text); profiler_start();\nstrrev(\$text); echo ', of ', intdiv(memory_get_peak_usage(), 10_000_000), '0';",
    ['profiler.start_with_request' => 'no'],
);
echo peak(
    "$text function branch(\$n) { if (\$n) { branch(\$n - 1);\nbranch(\$n - 1); } } branch(8);\ntripled(\$text); branch(13);",
    ['profiler.path_memory' => '64K'],
);
?>
--EXPECT--
40 MB in tripled from line 4
40 MB in tripled from line 4
40 MB in no known place
40 MB in tripled from line 4
20 MB in php::strrev from line 4, of 40
40 MB in tripled from line 5
