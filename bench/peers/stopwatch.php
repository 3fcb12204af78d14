<?php

declare(strict_types=1);

// Stands in for a profiler that costs nothing: it writes the script's wall time in nanoseconds.
(static function (int $startNs): void {
    $write = static function () use ($startNs): void {
        file_put_contents(get_cfg_var('bench.output_file'), hrtime(true) - $startNs);
    };
    // Registered during shutdown, it comes after the script's own functions.
    register_shutdown_function(register_shutdown_function(...), $write);
})(hrtime(true));
