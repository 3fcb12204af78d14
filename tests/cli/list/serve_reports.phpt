--TEST--
serve compares, merges, sets the slow against the typical, and converts
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Served.inc';

$tool = new Tool();
$requests = new Requests($tool);
$ids = array_map(fn (int $ms) => $requests->add("GET /users/$ms", 200, $ms), range(1, 20));
$requests->add('GET /cart', 500, 1000);
$tool->scratch->write('runs/cachegrind.out.m', "creator: xdebug 3 compatible (profiler 0.1.0, PHP 8.2.0)\n"
    . "desc: Mode: memory\ndesc: Request: GET /users/1\nevents: Live_(bytes)\nfn={main}\n1 5\nsummary: 5\n");
$served = new Served($tool, 'serve runs');

$queries = [
    ['open' => $ids[2]],
    ['open' => "$ids[2],$ids[9]"],
    ['open' => 'merged', 'route' => 'GET /users/?'],
    ['open' => 'slow', 'route' => 'GET /users/?'],
    ['open' => 'slow', 'slower-than' => '18ms'],
    ['open' => 'slow', 'status' => '5xx'],
    ['open' => 'merged', 'path' => 'none'],
];
foreach ($queries as $query) {
    $report = $served->report($query);
    $totals = is_array($report) ? array_map(fn (array $run) => $run['totals'][0] / 1e5 . ' ms', $report['runs']) : [];
    echo $report['title'] ?? $report, ' [', implode(' against ', $totals), "]\n";
}

foreach (['cachegrind', 'kcachegrind', 'webgrind', 'phpprof', 'pprof', 'folded', 'speedscope', 'xhprof'] as $format) {
    $response = $served->get('/download', ['id' => $ids[0], 'format' => $format]);
    $name = implode(preg_filter('/^Content-Disposition: attachment; filename=/', '', $response->head));
    Check::same($name, $tool->run("convert -f $format runs/$ids[0]")->stdout, $response->body);
}
Check::matches('a trace needs a timeline', '/refusal">the profile has no timeline/', $served->get('/download', ['id' => $ids[0], 'format' => 'trace'])->body);
?>
--EXPECT--
[3 ms]
 [10 ms against 3 ms]
GET /users/? · the sum of 20, without 1 in other modes [210 ms]
GET /users/? · the 2 slowest of 20 against 2 typical ones, summed, without 1 in other modes [39 ms against 21 ms]
over 18ms · the slowest of 3 against a typical one [1000 ms against 20 ms]
It takes two recordings with a wall time to tell slow from typical. []
No recording passes the filters. []
ok: "cachegrind.out.010101010101"
ok: "kcachegrind.out.010101010101"
ok: "cachegrind.out.010101010101"
ok: "phpprof.out.010101010101"
ok: "pprof.out.010101010101.gz"
ok: "folded.out.010101010101"
ok: "speedscope.out.010101010101.json"
ok: "010101010101.profiler.xhprof"
ok: a trace needs a timeline
