--TEST--
`stack` shows a process that is blocked, in any mode, and does not disturb the call
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
class Reader {
    function wait($resume) {
        echo 'ready ';
        $streams = [STDIN];
        echo stream_select($streams, $none, $none, null), ' ', fread(STDIN, 5);
    }
}
function lines() { yield (new Reader())->wait(true); }
(new Fiber(fn () => lines()->current()))->start();
PHP;
foreach (['off', 'sample', 'profile'] as $mode) {
    $script = (new Script($code))->ini(['profiler.mode' => $mode, 'profiler.control' => 1]);
    $process = $script->start();
    $process->waitForOutput('ready');
    $process->waitUntilBlocked();
    $shown = $script->scratch->strip(Live::tool('stack', $process->pid)->stdout);
    echo $mode === 'off' ? $shown : count(Live::frames($process->pid)) . " frames\n";
    $process->send('hello');
    echo $script->finish($process)->outcome->stdout, ', ', count(Live::sockets($process->pid)), " sockets left\n";
}
?>
--EXPECTF--
Process %d: script main.php, for %s
  php::stream_select
  Reader->wait  main.php:6
  lines  main.php:9
  php::Generator->current
  {closure:main.php:10-10}  main.php:10
  {fiber}
  php::Fiber->start
  {main}  main.php:10
ready 1 hello, 0 sockets left
8 frames
ready 1 hello, 0 sockets left
8 frames
ready 1 hello, 0 sockets left
