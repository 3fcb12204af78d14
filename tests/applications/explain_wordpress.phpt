--TEST--
explain puts each fault planted in WordPress first, at its line, and finds nothing on a healthy page
--SKIPIF--
<?php

use Support\WordPress;

require __DIR__ . '/PlantedFaults.inc';

PlantedFaults::skipUnlessProvided();
WordPress::skipUnlessProvided();
?>
--FILE--
<?php

use Support\WordPress;

require __DIR__ . '/PlantedFaults.inc';

$wordpress = new WordPress();
copy(__DIR__ . '/Faults.php', "$wordpress->root/wp-content/Faults.php");
$wordpress->usePlugins('faults');
(new PlantedFaults($wordpress->site(...), '/'))->check('/?p=5');
?>
--EXPECT--
ok: a first visit
ok: / is healthy
ok: /?p=5 is healthy
ok: phpprof: queryInLoop
  sql: SELECT post_id, meta_key, meta_value FROM wp_postmeta WHERE post_id IN (?) ORDER BY meta_id ASC
ok: phpprof: slowQuery
  sql: SELECT SLEEP(?) FROM wp_posts WHERE post_title != ? LIMIT ?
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
