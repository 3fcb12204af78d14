--TEST--
Each request of a process has its own profile, also after one that met memory_limit
--FILE--
<?php

use Support\Server;

use function Held\{brief, profiles, script};

use const Held\PHP_HEAP;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$script = script(<<<'PHP'
$kept = block((int) $_GET['units']);
isset($_GET['greedy']) && print(block(500 * $_GET['units']));
PHP, ['profiler.output_name' => '%R', 'memory_limit' => '16M'])->env(PHP_HEAP);
$server = new Server($script);
array_map($server->get(...), ['/1?units=3', '/2?units=2&greedy', '/3?units=1']);
foreach (profiles($server->stop()) as $profile) {
    echo $profile->descriptions['Ended'], ': ', brief($profile);
}
?>
--EXPECT--
normally: total 3, {main}:1 > block 3
memory_limit at main.php:1: total 2, {main}:1 > block 2
normally: total 1, {main}:1 > block 1
