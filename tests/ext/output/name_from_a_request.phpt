--TEST--
%H, %R and %S come from the request, and cannot lead out of the folder
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(extension_loaded('session'), 'the session extension');
?>
--FILE--
<?php

use Support\{Script, Server};

require __DIR__ . '/../../support/autoload.inc';

$server = new Server((new Script('<?php'))->ini(['profiler.output_name' => 'p,%H,%R,%S', 'session.name' => 'SID']));
$server->get('/a/b.php?c=1', ['Host' => 'shop.test', 'Cookie' => 'other=1; SID=abc123']);
$server->get('/dots', ['Host' => '../up', 'Cookie' => 'SID=../up']);
$server->get('/long', ['Cookie' => 'SID=' . str_repeat('s', 100)]);
$server->get('/array', ['Cookie' => 'SID[]=1']);
echo implode("\n", $server->stop()->files()), "\n";
?>
--EXPECT--
p,,_array,
p,,_long,
p,___up,_dots,___up
p,shop_test,_a_b_php_c=1,abc123
