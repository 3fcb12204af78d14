# shellcheck shell=bash
eval "$(php-profiler completion bash)"
