--TEST--
push speaks TLS, and only to a server whose certificate PHP trusts
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(shell_exec(escapeshellarg(PHP_BINARY) . ' -n -r "echo extension_loaded(\'openssl\');"') === '1', 'a PHP with OpenSSL built in');
?>
--FILE--
<?php

use Support\{Check, Process};

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$push->add();
$server = new Process([PHP_BINARY, '-n', $push->tool->scratch->write('server.php', <<<'PHP'
<?php
$key = openssl_pkey_new(['private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']);
openssl_x509_export_to_file(openssl_csr_sign(openssl_csr_new(['commonName' => '127.0.0.1'], $key), null, $key, 1), 'cert.pem');
openssl_pkey_export_to_file($key, 'key.pem');
$context = stream_context_create(['ssl' => ['local_cert' => 'cert.pem', 'local_pk' => 'key.pem']]);
$socket = stream_socket_server('tls://127.0.0.1:0', context: $context);
echo stream_socket_get_name($socket, false), "\n";
while (true) {
    if (($client = @stream_socket_accept($socket, -1)) && fgets($client)) {
        fwrite($client, "HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        @stream_get_contents($client);
    }
}
PHP)], $push->tool->scratch->path);
$server->waitForOutput("\n");
$options = '--delete --to https://' . trim($server->stdout());

$process = $push->start("$options --watch");
$process->waitUntil(fn () => str_contains($process->stderr(), 'try again'), 'failing');
$process->signal(15);
Check::matches('an unknown certificate', '/certificate verify failed.*recordings sent: 0/s', $process->wait()->stderr);
$push->tool->scratch->write('ini/trust.ini', "openssl.cafile={$push->tool->scratch->path}/cert.pem");
$push->show('a trusted one', $options);
?>
--EXPECT--
ok: an unknown certificate
== a trusted one: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
left: nothing
