<?php

// Prepended to a workload: tideways_xhprof neither starts nor writes a file by itself.

declare(strict_types=1);

register_shutdown_function(static function (): void {
    file_put_contents(get_cfg_var('bench.output_file'), serialize(tideways_xhprof_disable()));
});
tideways_xhprof_enable(TIDEWAYS_XHPROF_FLAGS_MEMORY);
