--TEST--
A forked child has a map of its own, with what it inherited
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{PerfMap, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function early() { echo ''; }
function in_child() { echo getmypid(); }
function in_parent() { pcntl_wait($status); }
early();
pcntl_fork() ? in_parent() : in_child();
PHP))->ini(['profiler.mode' => 'native', 'opcache.optimization_level' => 0])->withoutComparison();
$outcome = $script->run()->outcome;
$parent = PerfMap::take($outcome->pid, $script->scratch);
$child = PerfMap::take((int) $outcome->stdout, $script->scratch);

echo 'both: ', implode(', ', array_intersect_assoc($parent, $child)), "\n";
echo 'parent: ', implode(', ', array_diff_assoc($parent, $child)), "\n";
echo 'child: ', implode(', ', array_diff_assoc($child, $parent)), "\n";
?>
--EXPECT--
both: {main} [main.php:1], early [main.php:2], php::pcntl_fork
parent: in_parent [main.php:4], php::pcntl_wait
child: in_child [main.php:3], php::getmypid
