--TEST--
Under load, Apache and mod_php write one whole file for each triggered request
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
Support\Skip::unlessProgram('wrk');
?>
--FILE--
<?php

use Support\Apache;

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/mixed_load.inc';

MixedLoad\check(new Apache(MixedLoad\site(), workers: MixedLoad\WORKERS));
?>
--EXPECT--
ok: every request succeeds
ok: each is answered once
ok: just the triggered ones name a file
ok: the folder holds one file for each name, and no other
ok: each file is the whole profile of its own request
ok: no worker restarts
ok: several workers share the load
ok: their memory is flat
ok: nothing is logged
