--TEST--
A leak is named first, at its true size, whatever kind of root and container holds it
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessPhpHeap();
Skip::unless(!PHP_DEBUG, 'the sizes of a release build');
?>
--FILE--
<?php

use Support\HeapSnapshot;

require __DIR__ . '/../../../support/autoload.inc';

$run = HeapSnapshot::run(file_get_contents(__DIR__ . '/planted.inc'));
foreach (explode("\n", trim($run->outcome->stdout)) as $line) {
    [$kind, $path, $freedBytes] = json_decode($line, flags: JSON_THROW_ON_ERROR);
    $holder = HeapSnapshot::answer('-n', '1', $path)['holders'][0];
    echo "$kind: {$holder['path']}", isset($holder['also_held_by']) ? " and {$holder['also_held_by']}" : '';
    echo $freedBytes > 0 ? ', ' . HeapSnapshot::agreement($holder, $freedBytes) : '', "\n";
}
?>
--EXPECT--
global: $held[*], within 10%
static property: Registry::$items[*], within 10%
static variable: static memo()::$cache[*], within 10%
static variable of a method: static Registry::remember()::$kept[*], within 10%
local variable: with_local()::$rows[*], within 10%
private property: $held->services['logger']->records[*], within 10%
dynamic property: $held->rows[*], within 10%
computed keys: $held, within 10%
numbers: $held, within 10%
one string: $held, within 10%
a few large strings: $held[*], within 10%
closure: $held->{use $items}[*], within 10%
closures: $held[*], within 10%
bound object: $held->{$this}->rows[*], within 10%
generator: $held->{producer()::$batch}[*], within 10%
loop of a generator: $held->{looping()::{foreach}}[*], within 10%
fiber: $held->{waiter()::$pending}[*], within 10%
ArrayObject: $held[*], within 10%
SplObjectStorage: $held[*], within 10%
SplQueue: $held[*], within 10%
SplQueue of numbers: $held, within 10%
SplFixedArray: $held[*], within 10%
SplMinHeap: $held[*], within 10%
SplPriorityQueue: $held[*], within 10%
iterator: $held->{inner}[*], within 10%
WeakMap: $held[*], within 10%
weak references: $held->next->rows[*], within 10%
dates: $held[*], within 10%
linked list: $held, within 10%
tree: $held, within 10%
php://memory: $held->{contents}, within 10%
php://temp: $held->{contents}, within 10%
output buffer: ob_start(), within 10%
error handler: set_error_handler()->{use $items}[*], within 10%
autoloader: (Loader held by PHP)->map[*], within 10%
two arrays: $held[*] and $other[*], within 10%
garbage: (garbage), within 10%
constant: TABLE[*]
shutdown function: register_shutdown_function()[*]
