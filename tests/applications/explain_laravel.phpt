--TEST--
explain puts each fault planted in Laravel first, at its line, and finds nothing on a healthy page
--SKIPIF--
<?php

use Support\Laravel;

require __DIR__ . '/PlantedFaults.inc';

PlantedFaults::skipUnlessProvided();
Laravel::skipUnlessProvided();
?>
--FILE--
<?php

use Support\Laravel;

require __DIR__ . '/PlantedFaults.inc';

$laravel = new Laravel();
copy(__DIR__ . '/Faults.php', "$laravel->root/app/Faults.php");
(new PlantedFaults($laravel->site(...), '/index.php/faults'))->check('/index.php/customers/search?name=1');
?>
--EXPECT--
ok: a first visit
ok: /index.php/faults is healthy
ok: /index.php/customers/search?name=1 is healthy
ok: phpprof: queryInLoop
  sql: select * from "customers" where "customers"."id" = ? limit ?
ok: phpprof: slowQuery
  sql: select * from "orders" where id < (SELECT COUNT(*) FROM orders a, orders b, orders c, (SELECT ? UNION SELECT ?) WHERE a.cents + b.cents + c.cents > ?) limit ?
ok: phpprof: httpInLoop
  http: GET HOST/slow/prices/?
ok: phpprof: slowHost
  http: GET HOST/stuck
ok: phpprof: serialHttp
ok: phpprof: lateWork
  http: GET HOST/stuck
ok: phpprof: cacheInLoop
  cache: GET price:?
ok: phpprof: programInLoop
  process: sleep
ok: phpprof: inArray
ok: phpprof: arrayMerge
ok: phpprof: hotFunction
ok: phpprof: garbage
ok: phpprof: autoloader
  files: php::file_exists
ok: a sampled first visit
ok: sampled: slowHost
ok: sampled: hotLine
ok: without opcache
ok: plain cachegrind is healthy
ok: plain cachegrind: queryInLoop
ok: plain cachegrind: inArray
ok: Xdebug's file is healthy
ok: Xdebug: queryInLoop
