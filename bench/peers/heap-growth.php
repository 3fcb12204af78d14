<?php

// Prepended to a workload: records it, and prints on a last line how far memory_get_usage() has grown.
register_shutdown_function(static function (): void {
    echo "\n", memory_get_usage() - $GLOBALS['heapBytesAtStart'];
});
$heapBytesAtStart = 0;
profiler_start();
$heapBytesAtStart = memory_get_usage();
