--TEST--
A label never comes from the stale copy of a variable that an included file has replaced
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
require __DIR__ . '/unseen.inc';
function render($name) { include __DIR__ . '/view.php'; }
$fiber = new Fiber(fn () => render(str_repeat('t', 20)));
$fiber->start();
$fiber->resume();
PHP))->file('view.php', <<<'PHP'
<?php
$name = 'replaced';
$password = str_repeat('S', 20);
Fiber::suspend();
while (unseen()) usleep(10_000);
PHP)->withUnseen()->ini(['profiler.detail_functions' => 'render']);
foreach (['profile', 'sample'] as $mode) {
    $names = preg_grep('/^render (?!t{20}$)/', array_keys($script->ini(['profiler.mode' => $mode])->profile()->functions));
    echo "$mode: ", implode(', ', $names), "\n";
}
?>
--EXPECT--
profile: render replaced
sample: render replaced
