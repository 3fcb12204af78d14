--TEST--
run works whatever the name of the temporary folder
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
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function work() { profiler_advance_clock(500); }
    work();
    echo dirname(ini_get('profiler.output_dir'), 2);
    // As Composer reads the list.
    exit(count(array_filter(explode(',', php_ini_scanned_files()), fn ($path) => $path && !is_file(trim($path)))));
    PHP);
foreach (['a:b', 'a,b', 'a "${b}\ %p'] as $name) {
    foreach (['php', 'php -n'] as $php) {
        $folder = escapeshellarg($tool->scratch->folder($name));
        $outcome = $tool->start("TMPDIR=$folder php-profiler run --extension \"\$EXTENSION\" -- $php main.php")->wait();
        echo "$name, $php: {$outcome->ending()}, ", $tool->selfCosts($folder)['work'][1], ' ns, ';
        echo count($tool->scratch->list($name)), ' file, ', file_exists($outcome->stdout) ? 'a' : 'no', " folder left\n";
        $tool->start("rm -r $folder")->wait();
    }
}
$outcome = $tool->start('TMPDIR=$PWD/no:ne php-profiler run --extension "$EXTENSION" main.php')->wait();
echo $tool->scratch->strip($outcome->stderr), $outcome->ending(), "\n";
?>
--EXPECT--
a:b, php: status 0, 500 ns, 1 file, no folder left
a:b, php -n: status 0, 500 ns, 1 file, no folder left
a,b, php: status 0, 500 ns, 1 file, no folder left
a,b, php -n: status 0, 500 ns, 1 file, no folder left
a "${b}\ %p, php: status 0, 500 ns, 1 file, no folder left
a "${b}\ %p, php -n: status 0, 500 ns, 1 file, no folder left
php-profiler: cannot create a folder in no:ne: No such file or directory; set TMPDIR
status 2
