--TEST--
run --valgrind loses no counts to a full disk or a late child, and says what it did not count
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
Skip::unless(shell_exec(PHP_BINARY . ' -n -r "echo function_exists(\'pcntl_fork\');"') === '1', 'pcntl within PHP');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';
require __DIR__ . '/Stragglers.inc';

$tool = new Tool();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function late() { file_get_contents('pipe'); }
    function work() { exec('true'); }
    pcntl_fork() ? work() : late();
    PHP);
$tool->start('mkfifo pipe; ln -s /dev/full full')->wait();
$outcome = $tool->run('run --extension "$EXTENSION" --valgrind -o full -- php -n main.php');
release($tool, 'pipe');
await_delivery($tool);

$text = "{$outcome->ending()}\n$outcome->stderr";
foreach ([...glob("{$tool->scratch->path}/pid*"), ...glob("{$tool->scratch->path}/tmp/*")] as $path) {
    $names = array_column($tool->json("top -n 0 $path")['functions'], 'name');
    $text .= "$path: " . implode(' ', array_intersect($names, ['work', 'late'])) . "\n";
}
echo preg_replace(['/out\.\w{6}/', '/(pid|\()\d+/'], ['out.RANDOM', '$1N'], $tool->scratch->strip($text));
?>
--EXPECT--
status 2
php-profiler: the program started others, which are not counted; to count PHP among them, run -- env php ...
php-profiler: cannot write full: No space left on device
php-profiler: wrote tmp/callgrind.out.RANDOM (N instructions)
php-profiler: the command has left processes running; as they end, any profiles will appear beside full
pidN.full: late
tmp/callgrind.out.RANDOM: work
