--TEST--
The tool writes, finds and prefers phpprof files, and says what is wrong with one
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
$read = fn (string $name) => file_get_contents("{$tool->scratch->path}/$name");
$tool->scratch->write('page.php', '<?php function work() { profiler_advance_clock(500); } work(); work();');

$tool->run('run --extension "$EXTENSION" --format phpprof page.php');
Check::matches('run names the file', '/^phpprof\.out\.\d+$/', implode(' ', $tool->scratch->list('tmp')));
Check::same('it is found as the newest', [2, 1000], $tool->selfCosts('')['work']);
$tool->run('convert tmp -o page.phpprof');
$tool->run('convert page.phpprof -o page.phpprof.gz');
Check::same('gzipped, from a pipe', $read('page.phpprof'), $tool->run('convert - -f phpprof < page.phpprof.gz')->stdout);

$tool->show('convert shop.cachegrind -o shop.phpprof', 'merge shop.phpprof shop.cachegrind -o mixed.phpprof');
foreach (['convert %s', 'convert %s -f folded', 'merge %s %1$s -f cachegrind'] as $command) {
    [$before, $after] = [$tool->run(sprintf($command, 'shop.cachegrind')), $tool->run(sprintf($command, 'shop.phpprof'))];
    Check::same("without paths: $command", [0, $before->stdout, $before->stderr], [$after->status, $after->stdout, $after->stderr]);
}

// The names say nothing of the formats, and put phpprof last.
$tool->scratch->folder('runs');
foreach (['cachegrind', 'folded', 'kcachegrind', 'speedscope', 'pprof', 'phpprof'] as $number => $format) {
    $tool->run("convert page.phpprof -f $format -o runs/$number");
}
$tool->show('merge runs -o sum');
Check::same('the sum is phpprof', "\x89phpprof", substr($read('sum'), 0, 8));
Check::same('and has the run once', [2, 1000], $tool->selfCosts('sum')['work']);
$tool->run('merge page.phpprof page.phpprof -o twice.phpprof');
Check::same('a file that is named twice', [4, 2000], $tool->selfCosts('twice.phpprof')['work']);

$whole = $read('page.phpprof');
$tool->scratch->write('cut', substr($whole, 0, -20));
$tool->scratch->write('stub', substr($whole, 0, 30));
$tool->scratch->write('damaged', substr_replace($whole, '?', 30, 1));
$tool->scratch->write('later', substr_replace($whole, "\2", 8, 1));
$tool->show(...array_map(fn (string $name) => "convert $name -o out", ['cut', 'stub', 'damaged', 'later']));
?>
--EXPECT--
ok: run names the file
ok: it is found as the newest
ok: gzipped, from a pipe
$ convert shop.cachegrind -o shop.phpprof
$ merge shop.phpprof shop.cachegrind -o mixed.phpprof
ok: without paths: convert %s
ok: without paths: convert %s -f folded
ok: without paths: merge %s %1$s -f cachegrind
$ merge runs -o sum
php-profiler: left out runs/3: speedscope's format cannot be read
php-profiler: left out 4 files whose recording was there in another format
ok: the sum is phpprof
ok: and has the run once
ok: a file that is named twice
$ convert cut -o out
php-profiler: warning: cut is cut off; this is what it holds
$ convert stub -o out
php-profiler: stub: the file is cut off before its first call path
[status 2]
$ convert damaged -o out
php-profiler: damaged: byte 12: the section HEAD is damaged: its checksum is wrong
[status 2]
$ convert later -o out
php-profiler: later: byte 12: the file has version 2 of the phpprof format, and this php-profiler reads version 1
[status 2]
