--TEST--
list sorts, filters and groups by route
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Requests.inc';

$tool = new Tool();
$requests = new Requests($tool);
$requests->add('GET /orders/17', 200, 30);
$requests->add('POST /cart', 500, 900);
$requests->add("GET /caf%25C3%25A9/%1B[2J", 404, 5);
$requests->add('GET /orders/9f8e7d6c-1a2b-4c3d-8e9f-0a1b2c3d4e5f', 302, 10);
$tool->show('list runs', 'list runs/ -n 1 --sort duration');

$sets = [
    '--sort path', '--sort status --reverse', '--sort Duration', '--reverse', '--path ORDERS', '--path post',
    '--status 5XX,404', '--status "2xx, 3xx"', '--slower-than 10ms', '--slower-than "0.5 s"', '--since 1h',
    '--route "GET /orders/?"', '--path orders --slower-than 20ms',
];
foreach ($sets as $options) {
    $ids = array_column($tool->json("list runs $options")['profiles'], 'id');
    echo "$options:", implode(array_map(fn (string $id) => " $id[1]", $ids)), "\n";
}
$tool->show('list runs --since 5', 'list runs --status 50', 'list runs --sort self', 'list runs --path x', 'list none');

$tool = new Tool();
$requests = new Requests($tool, time() - 60 * 41 - 30);
foreach (range(1, 40) as $ms) {
    $requests->add("GET /users/$ms", $ms % 10 ? 200 : 503, $ms);
}
$requests->add('GET /export', 200, 700);
$tool->show('list runs --by-route', 'list runs --by-route --sort p95 --since 3m', 'list runs --by-route --json -n 1');
?>
--EXPECT--
$ list runs
id            started         status     wall      cpu     peak  queries  mode     ended     request or command
040404040404  Nov 14 22:17:20    302  10.0 ms        -        -        -  profile  normally  GET /orders/9f8e7d6c-1a2b-4c3d-8e9f-0a1b2c3d4e5f
030303030303  Nov 14 22:16:20    404  5.00 ms        -        -        -  profile  normally  GET /café/%1B[2J
020202020202  Nov 14 22:15:20    500   900 ms        -        -        -  profile  normally  POST /cart
010101010101  Nov 14 22:14:20    200  30.0 ms        -        -        -  profile  normally  GET /orders/17
php-profiler: to see why one was slow: php-profiler explain 040404040404
$ list runs/ -n 1 --sort duration
id            started         status     wall      cpu     peak  queries  mode     ended     request or command
020202020202  Nov 14 22:15:20    500   900 ms        -        -        -  profile  normally  POST /cart
... and 3 more; -n 0 shows all
php-profiler: to see why one was slow: php-profiler explain 020202020202
--sort path: 3 2 1 4
--sort status --reverse: 1 4 3 2
--sort Duration: 2 1 4 3
--reverse: 1 2 3 4
--path ORDERS: 4 1
--path post: 2
--status 5XX,404: 3 2
--status "2xx, 3xx": 4 1
--slower-than 10ms: 2 1
--slower-than "0.5 s": 2
--since 1h:
--route "GET /orders/?": 4 1
--path orders --slower-than 20ms: 1
$ list runs --since 5
php-profiler: --since takes a time with its unit, such as 250ms, 30s, 10m, 2h or 1d, not '5'
[status 2]
$ list runs --status 50
php-profiler: --status takes codes such as 200 or 5xx, with commas between them, not '50'
[status 2]
$ list runs --sort self
php-profiler: --sort takes age, path, status, duration, cpu, memory or queries, not 'self'
[status 2]
$ list runs --path x
php-profiler: none of the 4 recordings in runs passes the filters
$ list none
php-profiler: cannot list none: No such file or directory
[status 2]
$ list runs --by-route
  count     5xx   median      p95    total  route or command
     40       4  20.5 ms  38.0 ms   820 ms  GET /users/?
      1       0   700 ms   700 ms   700 ms  GET /export
$ list runs --by-route --sort p95 --since 3m
  count     5xx   median      p95    total  route or command
      1       0   700 ms   700 ms   700 ms  GET /export
      2       1  39.5 ms  40.0 ms  79.0 ms  GET /users/?
$ list runs --by-route --json -n 1
{"folder":"runs","recordings":41,"matches":41,"problems":[],"route_count":2,"routes":[
{"route":"GET /users/?","count":40,"errors":4,"median_ns":20500000,"p95_ns":38000000,"total_ns":820000000}
]}
