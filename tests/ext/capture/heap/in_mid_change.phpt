--TEST--
A snapshot can be taken wherever PHP code can run, and says why if it cannot be written
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\{Check, HeapSnapshot, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = HeapSnapshot::run(<<<'PHP'
    <?php
    function snap() { echo profiler_heap_snapshot(), "\n"; return 0; }
    class Snapper { public $self; public function __destruct() { snap(); } }
    class Heap extends SplMinHeap { protected function compare($a, $b): int { return isset($this->armed) ? snap() : 0; } public $armed; }

    function leave() { foreach ([new Snapper()] as $a) { foreach ([[new Snapper()]] as $b) { $a = $b = null; return; } } }
    leave();

    function values() { yield [new Snapper()] => [new Snapper()]; yield from [snap()]; }
    foreach (values() as $value) { $value = null; }

    function abandoned() { try { foreach ([new Snapper()] as $one) { $one = null; yield; } } finally { snap(); } }
    abandoned()->current();

    $heap = new Heap();
    array_map(fn ($i) => $heap->insert([new stdClass()]), range(1, 3));
    $heap->armed = true;
    $heap->next();

    $cycle = new Snapper();
    $cycle->self = [$cycle];
    $cycle = null;
    gc_collect_cycles();

    (new Fiber(fn () => (new Fiber(snap(...)))->start()))->start();
    try { (function () { $kept = new Snapper(); throw new Exception(); })(); } catch (Exception) { }
    register_shutdown_function(snap(...), new Snapper());
    $last = new Snapper();
    PHP);
$paths = explode("\n", trim($run->outcome->stdout));
Check::between('each has a file of its own', 14, 16, count(array_unique($paths)));
Check::same('that can be read', [], array_filter($paths, fn ($path) => !HeapSnapshot::answer($path)['holders']));

$script = new Script('<?php var_dump(profiler_heap_snapshot());');
$run = $script->ini(['profiler.mode' => 'off', 'profiler.output_dir' => '/no/such/folder'])->withoutComparison()->mayLog()->run();
echo $run->outcome->stdout;
Check::logged('the cause is logged', $run, 'no heap snapshot', '/no/such/folder', 'does not exist');
?>
--EXPECT--
ok: each has a file of its own
ok: that can be read
bool(false)
ok: the cause is logged
