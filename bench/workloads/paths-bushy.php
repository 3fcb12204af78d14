<?php

// 111,111 call paths through 51 functions: five levels of ten, each of which calls all of the next level.

declare(strict_types=1);

// Each does some work, so that its time does not vanish with the tracer's own.
$body = 'for ($i = 0; $i < 500; $i++);';
for ($level = 5; $level > 0; $level--) {
    $calls = '';
    for ($branch = 0; $branch < 10; $branch++) {
        eval("function level{$level}_$branch() { $body }");
        $calls .= "level{$level}_$branch();";
    }
    $body = $calls;
}
eval("function tree() { $body }");
tree();
