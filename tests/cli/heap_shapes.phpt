--TEST--
heap names the accumulating container in deep, wide and tangled graphs
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\HeapSnapshot;

require __DIR__ . '/../support/autoload.inc';

$shapes = [
    'a long list' => 'for ($i = 0; $i < 300000; $i++) { $head = new Node($head ?? null); }',
    'both ways' => '$list = new Node(); $last = $list->next = new Node();
        for ($i = 0; $i < 5000; $i++) { $last = $last->next = new Node(null, $last); } $list->other = $last; $last = null;',
    'nested arrays' => 'for ($i = 0; $i < 100000; $i++) { $nest = [$nest ?? null]; }',
    'doubled arrays' => 'for ($i = 0; $i < 100; $i++) { $nest = [$nest ?? null, $nest ?? null]; }',
    'one of many' => '$all = array_map(fn () => new Node(), range(1, 50)); $all[7]->other = nodes();',
    'many with many' => '$jobs = array_map(fn () => new Node(nodes(100)), range(1, 50));',
    'two under one root' => '$app = new Node(new Node(nodes(3000)), new Node(null, nodes(2000)));',
    'through a reference' => '$a = nodes(); $b = new Node(); $b->next = &$a; unset($a);',
];
foreach ($shapes as $shape => $code) {
    // PHP itself would run out of stack in freeing the deep ones.
    $run = HeapSnapshot::run('<?php
        class Node { public function __construct(public $next = null, public $other = null) {} }
        function nodes($count = 3000) { return array_map(fn () => new Node(), range(1, $count)); }
        $_SERVER = $_ENV = []; gc_disable();
        ' . $code . ' echo profiler_heap_snapshot(); pcntl_exec("/bin/true");');
    $holders = HeapSnapshot::answer('-n', '2', $run->outcome->stdout)['holders'];
    $large = array_filter($holders, fn ($holder) => $holder['retained_bytes'] * 4 > $holders[0]['retained_bytes']);
    echo "$shape: ", implode(', ', array_map(fn ($holder) => "{$holder['path']} of {$holder['items']}", $large)), "\n";
}
?>
--EXPECT--
a long list: $head of 300000
both ways: $list of 5002
nested arrays: $nest([*])+ of 100000
doubled arrays: $nest([*])+ of 100
one of many: $all[*]->other[*] of 3000
many with many: $jobs[*] of 50
two under one root: $app->next->next[*] of 3000, $app->other->other[*] of 2000
through a reference: $b->next[*] of 3000
