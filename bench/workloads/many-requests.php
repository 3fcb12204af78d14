<?php

// Leaves 10,000 recordings, each of 200 functions, so that a file is longer than its head.

declare(strict_types=1);

$calls = '';
for ($i = 0; $i < 200; $i++) {
    eval("function step_$i(): void {}");
    $calls .= "step_$i();";
}
eval("function job(): void { $calls }");

for ($i = 0; $i < 10000; $i++) {
    profiler_start();
    job();
    profiler_stop();
}
