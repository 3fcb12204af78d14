--TEST--
With neither Valgrind nor a mode, the calls do nothing, and each request begins switched off
--FILE--
<?php

use Support\{Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
echo json_encode([
    callgrind_toggle(), callgrind_dump(), callgrind_dump("a\n\xff"), callgrind_zero(), callgrind_running(),
    callgrind_toggle(), callgrind_toggle(),
]), "\n";
PHP))->ini(['profiler.mode' => 'off']);
$server = new Server($script);
echo $server->get('/'), $server->get('/');
$run = $server->stop();
echo 'files: ', count([...$run->files(), ...$run->files('tmp')]), "\n";
?>
--EXPECT--
[true,false,false,false,false,false,true]
[true,false,false,false,false,false,true]
files: 0
