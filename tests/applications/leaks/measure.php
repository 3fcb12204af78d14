<?php

/** Does jobs between two snapshots, and prints their paths with what emptying the holder then gives back. */
function measure(callable $job, callable $empty): void
{
    array_map($job, range(1, 20));
    gc_collect_cycles();
    $before = profiler_heap_snapshot();
    for ($number = 21; $number <= 3020; $number++) {
        $job($number);
    }
    gc_collect_cycles();
    $after = profiler_heap_snapshot();
    $usedBytes = memory_get_usage();
    $empty();
    gc_collect_cycles();
    echo json_encode(['before' => $before, 'after' => $after, 'freed_bytes' => $usedBytes - memory_get_usage()]);
}
