--TEST--
check judges each measure in each unit, alone and against a baseline
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('holding', "\u{feff}# Windows wrote this\r\n\r\n" . implode("\r\n", [
    'calls(PDO->query) == 12',
    '  calls(sleep) == 0',
    'calls(sleep) < 1',
    'calls(Acme\*) >= 24',
    'time({main}) == 0.1s',
    'time(App\Cart::total)==65ms',
    'time(Acme\*) == 60000us',
    'self_time(Acme\*) == 20000000 ns',
    'time(render) == 27%',
    'self_memory(App\Cart->total) == 1MB',
    'memory(render) == 2.5KB',
    'memory(render) > 2559B',
    'memory({main}) < 1GB',
]));
$counts = file_get_contents("{$tool->scratch->path}/counts.callgrind");
$tool->scratch->write('old', strtr($counts, ['2010' => '2000', '3000' => '2990']));
$tool->show(
    'check shop.cachegrind --rules holding',
    'check shop.cachegrind --rule "calls(PDO->query) <= 10" --rule "time(render) < 27ms" --rule "calls(render) > 1"',
    'check stacks.folded --rule "samples(parse) < 50%"',
    'check counts.callgrind --rule "instructions(total) == 2.01K" --rule "self_instructions({main}) < 1M"',
    'check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 0.5%"',
    'check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 9"',
    'check old --baseline counts.callgrind --rule "instructions(total) <= baseline - 10"',
    'check old --baseline counts.callgrind --rule "calls(total) == baseline"',
);
?>
--EXPECT--
$ check shop.cachegrind --rules holding
holds: calls(PDO->query) == 12: it is 12, and the bound 12
holds: calls(sleep) == 0: it is 0, and the bound 0
holds: calls(sleep) < 1: it is 0, and the bound 1
holds: calls(Acme\*) >= 24: it is 24, and the bound 24
holds: time({main}) == 0.1s: it is 100 ms, and the bound 100 ms
holds: time(App\Cart::total)==65ms: it is 65.0 ms, and the bound 65.0 ms
holds: time(Acme\*) == 60000us: it is 60.0 ms, and the bound 60.0 ms
holds: self_time(Acme\*) == 20000000 ns: it is 20.0 ms, and the bound 20.0 ms
holds: time(render) == 27%: it is 27.0 ms, and the bound 27.0 ms
holds: self_memory(App\Cart->total) == 1MB: it is 1.00 MB, and the bound 1.00 MB
holds: memory(render) == 2.5KB: it is 2.50 KB, and the bound 2.50 KB
holds: memory(render) > 2559B: it is 2.50 KB, and the bound 2.50 KB
holds: memory({main}) < 1GB: it is 1.01 MB, and the bound 1.00 GB
$ check shop.cachegrind --rule "calls(PDO->query) <= 10" --rule "time(render) < 27ms" --rule "calls(render) > 1"
broken: calls(PDO->query) <= 10: it is 12, and the bound 10
  Mostly on this path (estimated):
    php::PDO->query
    from Acme\Table->find at /srv/shop/vendor/acme/orm/Table.php:8
    from App\Cart->total at /srv/shop/Cart.php:5
    from {main} at /srv/shop/index.php:3
broken: time(render) < 27ms: it is 27.0 ms, and the bound 27.0 ms
  Mostly on this path (estimated):
    render
    from {main} at /srv/shop/index.php:4
holds: calls(render) > 1: it is 2, and the bound 1
[status 1]
$ check stacks.folded --rule "samples(parse) < 50%"
broken: samples(parse) < 50%: it is 60, and the bound 50
  Mostly on this path:
    parse
    from load
    from {main}
[status 1]
$ check counts.callgrind --rule "instructions(total) == 2.01K" --rule "self_instructions({main}) < 1M"
holds: instructions(total) == 2.01K: it is 2,010, and the bound 2,010
holds: self_instructions({main}) < 1M: it is 990, and the bound 1,000,000
$ check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 0.5%"
holds: instructions(total) <= baseline + 0.5%: it is 2,010, and the bound 2,010
$ check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 9"
broken: instructions(total) <= baseline + 9: it is 2,010, and the bound 2,009
  Mostly on this path (estimated):
    total
    from {main} at cart.php:2
[status 1]
$ check old --baseline counts.callgrind --rule "instructions(total) <= baseline - 10"
holds: instructions(total) <= baseline - 10: it is 2,000, and the bound 2,000
$ check old --baseline counts.callgrind --rule "calls(total) == baseline"
holds: calls(total) == baseline: it is 3, and the bound 3
