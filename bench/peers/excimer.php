<?php

// Prepended to a workload: Excimer neither starts nor writes a file by itself.

declare(strict_types=1);

(static function (): void {
    $profiler = new ExcimerProfiler();
    $profiler->setEventType(EXCIMER_REAL);
    $profiler->setPeriod(get_cfg_var('bench.interval_us') / 1e6);
    register_shutdown_function(static function () use ($profiler): void {
        $profiler->stop();
        file_put_contents(get_cfg_var('bench.output_file'), $profiler->getLog()->formatCollapsed());
    });
    $profiler->start();
})();
