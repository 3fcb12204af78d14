--TEST--
dl() is refused with advice, and the script runs on
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(function_exists('dl'), 'dl()');
Skip::unless((bool) getenv('PROFILER_TEST_EXTENSION'), 'the path of the extension');
?>
--FILE--
<?php

use Support\{Process, Scratch};

require __DIR__ . '/../../../support/autoload.inc';

$scratch = new Scratch();
$extension = getenv('PROFILER_TEST_EXTENSION');
$script = $scratch->write('main.php', <<<'PHP'
<?php
function after() { return 'still running'; }
var_dump(dl($argv[1]), extension_loaded('profiler'), after());
PHP);
$outcome = (new Process([
    PHP_BINARY, '-n',
    '-d', 'extension_dir=' . dirname($extension),
    '-d', 'profiler.mode=profile',
    '-d', 'profiler.output_dir=' . $scratch->folder('out'),
    $script, basename($extension),
]))->wait();
echo $outcome->stdout, $outcome->stderr, $outcome->ending(), ', ', count($scratch->list('out')), " profiles\n";
?>
--EXPECTF--
Warning: profiler cannot be loaded by dl() %s: put extension=profiler in php.ini, or pass it with -d in %s

Warning: Cannot load module "profiler" %s
bool(false)
bool(false)
string(13) "still running"
status 0, 0 profiles
