--TEST--
run profiles a script with no change to php.ini, and prints a summary on stderr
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
$varying = ['/out\.\d+/' => 'out.PID', '/[\d.]+ K?B memory/' => 'some memory', '/^  (Wall|Overhead|The peak|   0 ns ).*\n/m' => ''];
$varying['/[\d.]+ [KM]B peak/'] = 'some peak';
// From PHP 8.4, exit() is a call too.
$varying[PHP_VERSION_ID < 80400 ? '/ 6 calls/' : '/ 7 calls/'] = ' N calls';
echo "{$outcome->ending()}\nstdout: {$outcome->stdout}stderr:";
echo preg_replace(array_keys($varying), $varying, $tool->scratch->strip($outcome->stderr));
echo 'left: ', preg_replace('/\d+/', 'PID', implode(' ', $tool->scratch->list('tmp'))), "\n";
preg_match_all('/^  php-profiler (.*)/m', $outcome->stderr, $suggestions);
foreach ([...$suggestions[1], 'top'] as $arguments) {
    echo strtok($arguments, ' '), ': ', $tool->run($arguments)->ending(), "\n";
}
?>
--EXPECT--
status 7
stdout: [["main.php","-o","--help"],"typed","a;\"${b}"]
stderr:
main.php: 10.0 ms time, some memory
  File: tmp/cachegrind.out.PID
  Ended: exit with status 7

       inclusive  hot path
  10.0 ms 100.0%  {main}
  7.00 ms  70.0%   outer
  6.00 ms  60.0%    inner

            self         inclusive        calls  function
  6.00 ms  60.0%    6.00 ms  60.0%            2  inner
  3.00 ms  30.0%    10.0 ms 100.0%            1  {main}
  1.00 ms  10.0%    7.00 ms  70.0%            1  outer

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.

10.0 ms wall, 10.0 ms processor, some peak memory

  php       10.0 ms 100.0%           N calls  ##############################

Nothing stands out: no single cause takes enough time to be worth changing.

Try next:
  php-profiler callers 'inner' 'tmp/cachegrind.out.PID'
  php-profiler source 'inner' 'tmp/cachegrind.out.PID'
  php-profiler tree 'tmp/cachegrind.out.PID'
left: cachegrind.out.PID
callers: status 0
source: status 0
tree: status 0
top: status 0
