--TEST--
Under Callgrind, regions grow and add up, and dump and zero act on the counts
--SKIPIF--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\{Check, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

$run = new Valgrind(<<<'PHP'
<?php
function spin($turns) { for ($i = 0; $i < $turns; $i++); }
function region($turns) { callgrind_toggle(); spin($turns); callgrind_toggle(); }
region(1);
echo json_encode([callgrind_running(), callgrind_toggle(), callgrind_toggle(), callgrind_zero(), callgrind_dump()]);
region(1000); callgrind_dump('one');
region(2000); callgrind_dump(null);
region(3000); callgrind_dump("a\nfn=b\r\xff é");
spin(50000); region(1000); spin(50000); callgrind_dump(str_repeat("\n", 5000));
region(1000); spin(50000); region(2000); callgrind_dump('');
region(9000); callgrind_zero(); region(1000); callgrind_dump("before\0after");
callgrind_toggle(); spin(9000); callgrind_zero(); spin(1000); callgrind_dump(); spin(2000); callgrind_toggle();
PHP, Valgrind::REGIONS_ONLY);
[$none, $one, $two, $three, $amid, $both, $zeroed, $open, $rest]
    = array_map(fn (?int $dump) => $run->counts($dump)->total(), [...range(1, 8), null]);
$label = fn (int $dump) => $run->counts($dump)->header('desc: Trigger');

Check::same('running, toggle, toggle, zero, dump', '[true,true,false,true,true]', $run->outcome->stdout);
Check::same('nothing after zero', 0, $none);
Check::between('1,000 more turns', 5000, 500000, $two - $one);
Check::same('growth is linear', $two - $one, $three - $two);
Check::same('work outside is ignored', $one, $amid);
Check::same('regions add up', $one + $two, $both);
Check::same('zero between regions', $one, $zeroed);
Check::between('zero within a region', 0.9, 1.1, $open / $one);
Check::between('a region goes on after a dump', 0.9, 1.1, $rest / $two);
Check::same('a label', 'Client Request: one', $label(2));
Check::same('no label', array_fill(0, 3, 'Client Request'), array_map($label, [1, 3, 6]));
Check::matches('stray bytes stay on the line', '/^Client Request: a\S+fn=b\S+ é$/u', $label(4));
Check::between('a long label is cut', 100, 420, strlen($label(5)));
?>
--EXPECT--
ok: running, toggle, toggle, zero, dump
ok: nothing after zero
ok: 1,000 more turns
ok: growth is linear
ok: work outside is ignored
ok: regions add up
ok: zero between regions
ok: zero within a region
ok: a region goes on after a dump
ok: a label
ok: no label
ok: stray bytes stay on the line
ok: a long label is cut
