--TEST--
run profiles a script with no change to php.ini, and prints a summary on stderr
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function inner() { profiler_advance_clock(3000000); }
    function outer() { inner(); inner(); profiler_advance_clock(1000000); }
    outer();
    profiler_advance_clock(3000000);
    echo json_encode([$argv, fgets(STDIN), ini_get('user_agent')]), "\n";
    exit(7);
    PHP);
$tool->scratch->write('input', 'typed');
$outcome = $tool->run('run --extension "$EXTENSION" -d \'user_agent=a;"${b}\' main.php -o --help < input');
$varying = ['/out\.\d+/' => 'out.PID', '/[\d.]+ K?B memory/' => 'some memory', '/^  (Wall|Overhead).*\n/m' => ''];
echo "{$outcome->ending()}\nstdout: {$outcome->stdout}stderr:";
echo preg_replace(array_keys($varying), $varying, $tool->scratch->strip($outcome->stderr));
echo 'left: ', preg_replace('/\d+/', 'PID', implode(' ', $tool->scratch->list('tmp'))), "\n";
preg_match_all('/^  php-profiler (.*)/m', $outcome->stderr, $suggestions);
foreach ([...$suggestions[1], 'top'] as $arguments) {
    echo strtok($arguments, ' '), ': ', $tool->run($arguments)->ending(), "\n";
}
?>
--EXPECT--
