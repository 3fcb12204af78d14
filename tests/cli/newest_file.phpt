--TEST--
With no file, a command reads the newest profile in the working or the temporary folder
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->show('top');
$names = ['cachegrind.out.9', 'tmp/cachegrind.out.5', 'callgrind.out.1', 'tmp/folded.out.2', 'notes.txt'];
foreach ($names as $age => $name) {
    touch($tool->scratch->write($name, "{main} 1\n"), 1700000000 + $age);
    echo "after $name: ", $tool->scratch->strip($tool->json('top')['profile']), "\n";
}
?>
--EXPECT--
$ top
php-profiler: there is no profile here or in tmp; name one, or make one with php-profiler run
[status 2]
after cachegrind.out.9: ./cachegrind.out.9
after tmp/cachegrind.out.5: tmp/cachegrind.out.5
after callgrind.out.1: ./callgrind.out.1
after tmp/folded.out.2: tmp/folded.out.2
after notes.txt: tmp/folded.out.2
