--TEST--
html and run --html refuse bad input with a reason, and leave nothing behind
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('main.php', '<?php echo "it ran\n";');
$tool->scratch->write('notes.txt', "These are no costs.\n");
$tool->scratch->write('report.html', 'the old report');
$tool->show(
    'html shop.cachegrind -o absent/report.html',
    'html shop.cachegrind -o tmp',
    'html shop.cachegrind -o /dev/full',
    'html shop.cachegrind -o - >/dev/full',
    'html shop.cachegrind counts.callgrind -o report.html',
    'html shop.cachegrind shop.cachegrind shop.cachegrind -o report.html',
    'html absent.out -o report.html',
    'html notes.txt -o report.html',
    'html --metric joy shop.cachegrind -o report.html',
    'run --extension "$EXTENSION" --html -o absent/report.html main.php',
    'run --extension "$EXTENSION" --html report.html main.php',
);
echo file_get_contents("{$tool->scratch->path}/report.html"), "\n";
echo 'left: ', json_encode($tool->scratch->list('tmp')), "\n";
?>
--EXPECT--
$ html shop.cachegrind -o absent/report.html
php-profiler: cannot write absent/report.html: No such file or directory
[status 2]
$ html shop.cachegrind -o tmp
php-profiler: cannot write tmp: Is a directory
[status 2]
$ html shop.cachegrind -o /dev/full
php-profiler: cannot write /dev/full: No space left on device
[status 2]
$ html shop.cachegrind -o - >/dev/full
php-profiler: cannot write the output: No space left on device
[status 2]
$ html shop.cachegrind counts.callgrind -o report.html
php-profiler: shop.cachegrind and counts.callgrind measure different things; record both in the same mode
[status 2]
$ html shop.cachegrind shop.cachegrind shop.cachegrind -o report.html
php-profiler: html takes one profile, or two to compare; to add several up, use merge
[status 2]
$ html absent.out -o report.html
php-profiler: cannot read absent.out: No such file or directory
[status 2]
$ html notes.txt -o report.html
php-profiler: notes.txt: the file is in none of the formats that can be read: phpprof, cachegrind, pprof, xhprof and folded stacks
[status 2]
$ html --metric joy shop.cachegrind -o report.html
php-profiler: shop.cachegrind has no metric 'joy'; it has time, memory
[status 2]
$ run --extension "$EXTENSION" --html -o absent/report.html main.php
php-profiler: cannot write absent/report.html: No such file or directory
[status 2]
$ run --extension "$EXTENSION" --html report.html main.php
php-profiler: --html takes no value; name the report with -o report.html
[status 2]
the old report
left: []
