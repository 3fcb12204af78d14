--TEST--
Stacks, attachments, jobs and checkpoints change no response and tear no file, while workers fork, exit and die
--SKIPIF--
<?php

use Support\{Skip, WebServer};

require __DIR__ . '/../support/autoload.inc';

WebServer::skipUnlessProvided();
Skip::unlessExtensions('ffi');
?>
--FILE--
<?php

require __DIR__ . '/stress.inc';
?>
--EXPECTF--
ok: complaints
{"requests":%d,"stacks":%d,"attachments":%d,"files":%d}
%Anormally%A
