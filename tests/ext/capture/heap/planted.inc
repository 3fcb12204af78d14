<?php

/** One leak for each kind of root and container. Each calls measure() with the way to empty it. */

class Item
{
    public $next;
    public $previous;

    public function __construct(public string $text)
    {
    }
}

class Registry
{
    public static $items;
    public $services = ['logger' => null];
    private $records = [];

    public static function remember(?array $items): void
    {
        static $kept;
        $kept = $items;
    }

    public function record(array $items): void
    {
        $this->records = $items;
    }
}

function item(int $number): Item
{
    return new Item(str_repeat('x', 20 + $number % 40));
}

function items(): array
{
    return array_map(item(...), range(1, 3000));
}

function memo(?array $items): void
{
    static $cache;
    $cache = $items;
}

function measure(callable $empty): void
{
    $path = profiler_heap_snapshot();
    $usedBytes = memory_get_usage();
    $empty();
    $freedBytes = $usedBytes - memory_get_usage();
    echo json_encode([$GLOBALS['kind'], $path, $freedBytes]), "\n";
}

function forget(): void
{
    $GLOBALS['held'] = null;
}

function in_global(mixed $value): void
{
    $GLOBALS['held'] = $value;
    $value = null;
    measure(forget(...));
}

function filled(object $container, callable $add): object
{
    foreach (items() as $number => $item) {
        $add($container, $item, $number);
    }
    return $container;
}

function with_local(): void
{
    $rows = items();
    measure(function () use (&$rows) {
        $rows = null;
    });
}

function producer(): Generator
{
    $batch = items();
    yield 1;
}

function looping(): Generator
{
    foreach (items() as $number => $item) {
        yield $number;
    }
}

function started(Generator $generator): Generator
{
    $generator->current();
    return $generator;
}

function waiter(): void
{
    $pending = items();
    Fiber::suspend();
}

function chain(bool $isDouble): Item
{
    for ($head = $last = item(0), $number = 1; $number < 3000; $number++) {
        $last->next = item($number);
        $last->next->previous = $isDouble ? $last : null;
        $last = $last->next;
    }
    return $head;
}

function tree(int $depth): array
{
    return ['label' => item($depth), 'children' => $depth ? array_map(tree(...), array_fill(0, 3, $depth - 1)) : []];
}

class Loader
{
    public $map;

    public function load(): void
    {
    }
}

$held = $other = null;
$leaks = [
    'global' => fn () => in_global(items()),
    'static property' => function () {
        Registry::$items = items();
        measure(fn () => Registry::$items = null);
    },
    'static variable' => function () {
        memo(items());
        measure(fn () => memo(null));
    },
    'static variable of a method' => function () {
        Registry::remember(items());
        measure(fn () => Registry::remember(null));
    },
    'local variable' => with_local(...),
    'private property' => function () {
        $GLOBALS['held'] = new Registry();
        $GLOBALS['held']->services['logger'] = new Registry();
        $GLOBALS['held']->services['logger']->record(items());
        measure(fn () => $GLOBALS['held']->services['logger']->record([]));
    },
    'dynamic property' => fn () => in_global((object) ['rows' => items()]),
    'computed keys' => fn () => in_global(array_fill_keys(array_map(md5(...), range(1, 3000)), true)),
    'numbers' => fn () => in_global(range(1, 50000)),
    'one string' => fn () => in_global(str_repeat('x', random_int(300000, 300000))),
    'a few large strings' => fn () => in_global(array_map(fn () => random_bytes(100000), range(1, 3))),
    'closure' => function () {
        $items = items();
        $GLOBALS['held'] = fn () => $items;
        $items = null;
        measure(forget(...));
    },
    'closures' => fn () => in_global(array_map(fn ($item) => fn () => $item, items())),
    'bound object' => fn () => in_global((function () {
    })->bindTo((object) ['rows' => items()])),
    'generator' => fn () => in_global(started(producer())),
    'loop of a generator' => fn () => in_global(started(looping())),
    'fiber' => function () {
        ($GLOBALS['held'] = new Fiber('waiter'))->start();
        measure(forget(...));
    },
    'ArrayObject' => fn () => in_global(new ArrayObject(items())),
    'SplObjectStorage' => fn () => in_global(filled(new SplObjectStorage(), fn ($all, $item) => $all[$item] = 1)),
    'SplQueue' => fn () => in_global(filled(new SplQueue(), fn ($all, $item) => $all[] = $item)),
    'SplQueue of numbers' => fn () => in_global(filled(new SplQueue(), fn ($all, $item, $i) => $all[] = $i)),
    'SplFixedArray' => fn () => in_global(SplFixedArray::fromArray(items())),
    'SplMinHeap' => fn () => in_global(filled(new SplMinHeap(), fn ($all, $item) => $all->insert($item->text))),
    'SplPriorityQueue' => fn () => in_global(filled(new SplPriorityQueue(), fn ($all, $one) => $all->insert($one, 1))),
    'iterator' => fn () => in_global(new LimitIterator(new ArrayIterator(items()))),
    'WeakMap' => function () {
        $GLOBALS['other'] = array_map(item(...), range(1, 100));
        $GLOBALS['held'] = new WeakMap();
        array_map(fn ($key) => $GLOBALS['held'][$key] = random_bytes(3000), $GLOBALS['other']);
        measure(forget(...));
    },
    'weak references' => function () {
        $GLOBALS['held'] = items();
        $GLOBALS['other'] = WeakReference::create($GLOBALS['held'][0]->next = (object) ['rows' => items()]);
        $GLOBALS['held'] = $GLOBALS['held'][0];
        measure(forget(...));
    },
    'dates' => fn () => in_global(array_map(fn ($time) => new DateTimeImmutable("@$time"), range(1, 3000))),
    'linked list' => fn () => in_global(chain(false)),
    'tree' => fn () => in_global(tree(6)),
    'php://memory' => function () {
        fwrite($GLOBALS['held'] = fopen('php://memory', 'w'), str_repeat('x', 500000));
        measure(forget(...));
    },
    'php://temp' => function () {
        fwrite($GLOBALS['held'] = fopen('php://temp', 'w'), str_repeat('x', 500000));
        measure(forget(...));
    },
    'output buffer' => function () {
        ob_start();
        echo str_repeat('x', 500000);
        measure(ob_end_clean(...));
    },
    'error handler' => function () {
        set_error_handler((fn ($items) => fn () => $items)(items()));
        measure(restore_error_handler(...));
    },
    'autoloader' => function () {
        spl_autoload_register([new Loader(), 'load']);
        spl_autoload_functions()[0][0]->map = items();
        measure(fn () => spl_autoload_unregister(spl_autoload_functions()[0]));
    },
    'two arrays' => function () {
        $GLOBALS['held'] = array_map(fn () => random_bytes(1000), range(1, 1000));
        $GLOBALS['other'] = array_reverse($GLOBALS['held']);
        measure(fn () => $GLOBALS['held'] = $GLOBALS['other'] = null);
    },
    'garbage' => function () {
        gc_disable();
        chain(true);
        measure(gc_collect_cycles(...));
    },
    // These cannot be emptied, so they come last, each larger than the one before.
    'constant' => function () {
        define('TABLE', items());
        measure(fn () => null);
    },
    'shutdown function' => function () {
        register_shutdown_function(fn () => null, [...items(), ...items()]);
        measure(fn () => null);
    },
];

foreach ($leaks as $kind => $leak) {
    $leak();
    $held = $other = null;
}
