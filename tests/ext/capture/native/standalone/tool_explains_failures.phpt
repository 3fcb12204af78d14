--TEST--
php-profiler run --valgrind says what is wrong before it runs the program
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->write('main.php', '<?php echo "ran";');
$php = ['--', PHP_BINARY, '-n', 'main.php'];
$cases = [
    'no Valgrind' => [['-o', 'counts', ...$php], ['PATH' => $scratch->folder('tmp')]],
    'a missing folder' => [['-o', 'missing/counts', ...$php]],
    'a folder for a file' => [['-o', 'tmp', ...$php]],
    'no such PHP' => [['--', './php']],
    'no such extension' => [['--extension', 'none.so', ...$php]],
    'no command' => [[]],
];
foreach ($cases as $title => $case) {
    $outcome = (new ToolRun($scratch, ...$case))->outcome;
    echo "$title: {$outcome->ending()}\n$outcome->stdout", str_replace(PHP_BINARY, 'PHP', $outcome->stderr);
}
echo 'left: ', implode(' ', [...$scratch->list('.'), ...$scratch->list('tmp')]), "\n";
?>
--EXPECT--
no Valgrind: status 2
php-profiler: cannot run valgrind: No such file or directory; on Debian, install the package valgrind
a missing folder: status 2
php-profiler: cannot write missing/counts: No such file or directory
a folder for a file: status 2
php-profiler: cannot write tmp: Is a directory
no such PHP: status 2
php-profiler: cannot run ./php: No such file or directory
no such extension: status 2
php-profiler: PHP cannot load none.so; build the profiler for that PHP, and install it or name it with --extension
no command: status 2
php-profiler: run needs a script, or -- and a command; see php-profiler run --help
left: main.php tmp
