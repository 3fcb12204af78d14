--TEST--
--json gives each report in a form that a parser accepts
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
$reports = [
    'top -n 1 shop.cachegrind',
    'tree -n 2 shop.cachegrind',
    'callers render shop.cachegrind',
    'source render shop.cachegrind',
    'top -n 1 stacks.folded',
    'diff -n 1 counts.callgrind counts.callgrind',
    'check counts.callgrind --rule "calls(total) < 3" --rule "calls(x) < 3" --rule "instructions(total) < 3K"',
];
foreach ($reports as $arguments) {
    echo "$ $arguments\n";
    foreach ($tool->json($arguments) as $key => $value) {
        foreach (is_array($value) ? $value : [$value] as $item) {
            echo "$key: ", json_encode($item, JSON_UNESCAPED_SLASHES), "\n";
        }
    }
}
?>
--EXPECT--
$ top -n 1 shop.cachegrind
profile: "shop.cachegrind"
command: "/srv/shop/index.php"
estimated: false
total_time_ns: 100000000
total_memory_bytes: 1055744
functions: {"name":"php::PDO->query","file":"php:internal","line":0,"calls":12,"self_time_ns":40000000,"inclusive_time_ns":40000000,"self_memory_bytes":4096,"inclusive_memory_bytes":4096,"own_line":{"function":"App\\Cart->total","file":"/srv/shop/Cart.php","line":5,"estimated":true}}
$ tree -n 2 shop.cachegrind
profile: "shop.cachegrind"
command: "/srv/shop/index.php"
notes: "estimated from the costs per caller and callee"
estimated: true
total_time_ns: 100000000
total_memory_bytes: 1055744
tree: {"depth":0,"name":"{main}","file":"/srv/shop/index.php","line":1,"calls":1,"self_time_ns":8000000,"inclusive_time_ns":100000000}
tree: {"depth":1,"name":"App\\Cart->total","file":"/srv/shop/Cart.php","line":3,"calls":1,"self_time_ns":20000000,"inclusive_time_ns":65000000}
$ callers render shop.cachegrind
profile: "shop.cachegrind"
command: "/srv/shop/index.php"
estimated: false
total_time_ns: 100000000
total_memory_bytes: 1055744
callers: {"name":"{main}","file":"/srv/shop/index.php","line":1,"call_line":4,"calls":2,"inclusive_time_ns":27000000}
callees: {"name":"Acme\\Table->find","file":"/srv/shop/vendor/acme/orm/Table.php","line":7,"call_line":11,"calls":3,"inclusive_time_ns":15000000}
$ source render shop.cachegrind
profile: "shop.cachegrind"
command: "/srv/shop/index.php"
estimated: false
total_time_ns: 100000000
total_memory_bytes: 1055744
lines: {"file":"/srv/shop/index.php","line":11,"self_time_ns":0,"called_time_ns":15000000}
lines: {"file":"/srv/shop/index.php","line":10,"self_time_ns":12000000,"called_time_ns":0}
$ top -n 1 stacks.folded
profile: "stacks.folded"
command: ""
notes: "not counted; folded stacks do not hold them"
estimated: false
total_samples: 100
functions: {"name":"parse","file":"","line":0,"calls":null,"self_samples":60,"inclusive_samples":60}
$ diff -n 1 counts.callgrind counts.callgrind
runs_before: 1
runs_after: 1
functions: {"name":"{main}","status":"kept","within_noise":false,"before":{"calls":1,"self_instructions":990,"inclusive_instructions":3000},"after":{"calls":1,"self_instructions":990,"inclusive_instructions":3000}}
$ check counts.callgrind --rule "calls(total) < 3" --rule "calls(x) < 3" --rule "instructions(total) < 3K"
runs: 1
rules: {"rule":"calls(total) < 3","verdict":"broken","value":3,"bound":3,"path":["total","{main} at cart.php:2"]}
rules: {"rule":"calls(x) < 3","verdict":"cannot be judged","reason":"no function matches the name","path":[]}
rules: {"rule":"instructions(total) < 3K","verdict":"holds","value":2010,"bound":3000,"path":[]}
