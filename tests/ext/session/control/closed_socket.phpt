--TEST--
A daemon that closes every descriptor keeps those that it opens next, can be reached again, and ends
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('ffi', 'pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function close_sockets()
{
    foreach (glob('/proc/self/fd/*') as $path) {
        if (str_starts_with((string) @readlink($path), 'socket:') && basename($path) > 2) {
            FFI::cdef('int close(int);')->close((int) basename($path));
        }
    }
}
usleep(10000);
close_sockets();
$server = stream_socket_server('unix://own');
$client = stream_socket_client('unix://own');
fwrite($client, "its own client\n");
echo "ready\n";
while (!file_exists('stop')) { usleep(1000); }
echo fgets(stream_socket_accept($server, 0));
fclose($server);
fclose($client);
close_sockets();
PHP);
$process = $script->ini(['ffi.enable' => 1] + Live::SETTINGS)->start();
$process->waitForOutput('ready');
$process->waitUntil(fn () => Live::tool('stack', $process->pid)->status === 0, 'listening again');
$script->scratch->write('stop', '');
$outcome = $script->finish($process)->outcome;
echo $outcome->stdout, $outcome->ending(), "\n";
?>
--EXPECT--
ready
its own client
status 0
