--TEST--
php-profiler run --valgrind follows a script that becomes PHP, and has a default file name
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Check, Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->folder('bin');
symlink(PHP_BINARY, "$scratch->path/bin/php");
chmod($scratch->write('runner', <<<'PHP'
#!/usr/bin/env php
<?php
function work() { for ($i = 0; $i < 10000; $i++); }
work();
echo getmypid();
PHP), 0755);
$run = new ToolRun(
    $scratch,
    ['--', './runner'],
    ['PATH' => "$scratch->path/bin:" . getenv('PATH'), 'PHP_INI_SCAN_DIR' => ''],
);

Check::between('the count', 50000, 5000000, $run->counts("callgrind.out.{$run->outcome->stdout}")->phpCost('runner:work'));
?>
--EXPECT--
ok: the count
