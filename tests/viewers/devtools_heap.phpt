--TEST--
The reader of Chrome's DevTools opens a heap snapshot, and finds the same sizes and lines
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless((bool) getenv('PROFILER_TEST_VIEWERS'), 'the viewers that scripts/test provides for the system PHP');
?>
--FILE--
<?php

use Support\{Check, HeapSnapshot, Process};

require __DIR__ . '/../support/autoload.inc';

const READ = <<<'JS'
import { createReadStream } from 'node:fs';
import { parse } from 'heap-snapshot-toolkit';

const heap = await parse(createReadStream(process.argv[1], 'utf-8'));
const answer = {total: heap.totalSize, retained: {}, distances: {}, stack: []};
for (const nodes = heap.allNodes(); nodes.hasNext(); nodes.next()) {
    for (const edges = nodes.node.edges(); edges.hasNext(); edges.next()) {
        const [name, to] = [edges.edge.name(), edges.edge.node()];
        if (name.startsWith('$')) [answer.retained[name], answer.distances[name]] = [to.retainedSize(), to.distance()];
        if (name === 'last') answer.stack = heap.allocationStack(to.nodeIndex).map((at) => `${at.functionName}:${at.line}`);
    }
}
answer.orders = Object.values(heap.aggregatesWithFilter({})).find((row) => row.name === 'Order').count;
console.log(JSON.stringify(answer));
JS;

$path = HeapSnapshot::run(<<<'PHP'
    <?php
    class Order { public $links = []; }
    function order() { return new Order(); }
    mt_srand(1);
    $orders = array_map(order(...), range(0, 1999));
    array_map(fn ($order) => $order->links = [$orders[mt_rand(0, 1999)], $orders[mt_rand(0, 1999)]], $orders);
    $web = array_slice($orders, 0, 100);
    $orders = null;
    gc_collect_cycles();
    $notes = array_map(fn () => random_bytes(500), range(1, 300));
    $odd = ["\"é\\\n\xff" => [order()], 'last' => order()];
    echo profiler_heap_snapshot();
    PHP, ['profiler.mode' => 'memory'])->outcome->stdout;

$outcome = (new Process(['node', '--input-type=module', '-e', READ, $path], getenv('PROFILER_TEST_VIEWERS')))->wait();
echo $outcome->stderr;
$theirs = json_decode($outcome->stdout, true, flags: JSON_THROW_ON_ERROR);
$ours = HeapSnapshot::answer($path);

Check::same('the total', $ours['held_bytes'] + $ours['garbage_bytes'], $theirs['total']);
Check::same('a tangle', $ours['holders'][0]['retained_bytes'], $theirs['retained']['$web']);
Check::same('a list', $ours['holders'][1]['retained_bytes'], $theirs['retained']['$notes']);
Check::same('a class', array_column($ours['classes'], 'count', 'name')['Order'], $theirs['orders']);
Check::same('a global is two steps from the root', 2, $theirs['distances']['$web']);
echo implode(' < ', $theirs['stack']), "\n";
?>
--EXPECT--
ok: the total
ok: a tangle
ok: a list
ok: a class
ok: a global is two steps from the root
order:3 < {main}:11 < (root):0
