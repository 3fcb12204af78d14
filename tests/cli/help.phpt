--TEST--
Each command has help with examples, and a place in a man page that groff accepts
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(is_file(__DIR__ . '/../../scripts/update-man-page'), 'a checkout');
Skip::unlessProgram('groff');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$manual = escapeshellarg(__DIR__ . '/../../docs/php-profiler.1');
$page = $tool->start("groff -man -ww -Tascii -P-cbou $manual")->wait();
echo "groff: {$page->ending()}\n$page->stderr";
preg_match_all('/^  (\w+) /m', $tool->run('--help')->stdout, $commands);
foreach ($commands[1] as $name) {
    $help = $tool->run("$name --help");
    echo "$name: {$help->ending()}, ", preg_match_all("/^  php-profiler $name\\b/m", $help->stdout), ' examples, ';
    echo preg_match("/^ +$name [^ ]/m", $page->stdout) ? 'in the manual' : 'not in the manual', "\n";
}
$script = escapeshellarg(__DIR__ . '/../../scripts/update-man-page');
$stale = $tool->start("$script --check php-profiler")->wait();
echo "the page is up to date: {$stale->ending()}\n$stale->stdout$stale->stderr";
$tool->show('flame', 'top --rule x', 'top --focus', 'top -xy', 'top a b', 'callers');
Check::matches('the version', '/^php-profiler \d+\.\d+\.\d+/', $tool->run('--version')->stdout);
echo 'no command: ', $tool->run('')->ending(), "\n";
?>
--EXPECT--
groff: status 0
run: status 0, 5 examples, in the manual
explain: status 0, 3 examples, in the manual
list: status 0, 2 examples, in the manual
serve: status 0, 2 examples, in the manual
stack: status 0, 2 examples, in the manual
attach: status 0, 2 examples, in the manual
top: status 0, 2 examples, in the manual
tree: status 0, 2 examples, in the manual
callers: status 0, 2 examples, in the manual
source: status 0, 2 examples, in the manual
heap: status 0, 3 examples, in the manual
diff: status 0, 2 examples, in the manual
check: status 0, 2 examples, in the manual
convert: status 0, 2 examples, in the manual
merge: status 0, 1 examples, in the manual
push: status 0, 1 examples, in the manual
html: status 0, 2 examples, in the manual
completion: status 0, 1 examples, in the manual
the page is up to date: status 0
$ flame
php-profiler: there is no command 'flame'; see php-profiler --help
[status 2]
$ top --rule x
php-profiler: --rule is not an option here; see php-profiler top --help
[status 2]
$ top --focus
php-profiler: --focus needs a value; see php-profiler top --help
[status 2]
$ top -xy
php-profiler: -x is not an option here; see php-profiler top --help
[status 2]
$ top a b
php-profiler: top reads one profile; to add several up, use merge
[status 2]
$ callers
php-profiler: callers takes a function's name, and then a profile if it is not the newest
[status 2]
ok: the version
no command: status 2
