--TEST--
A snapshot follows a lazy object's initialiser and a proxy's instance, and initialises nothing
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(PHP_VERSION_ID >= 80400, 'PHP 8.4');
?>
--FILE--
<?php

use Support\HeapSnapshot;

require __DIR__ . '/../../../support/autoload.inc';

$run = HeapSnapshot::run(<<<'PHP'
    <?php
    class Service { public $rows; public $hooked { get => exit('the hook ran'); } }
    function rows($count) { return array_map(fn () => random_bytes(1000), range(1, $count)); }
    $class = new ReflectionClass(Service::class);
    $ghost = $class->newLazyGhost((fn ($rows) => fn () => exit("initialised $rows[0]"))(rows(200)));
    $proxy = $class->newLazyProxy(fn () => new Service());
    $proxy->rows = rows(100);
    echo profiler_heap_snapshot();
    PHP);
echo implode("\n", array_column(HeapSnapshot::answer('-n', '2', $run->outcome->stdout)['holders'], 'path')), "\n";
?>
--EXPECT--
$ghost->{lazy}->{use $rows}[*]
$proxy->{lazy}->rows[*]
