php-profiler completion fish | source
