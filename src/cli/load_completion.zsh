#compdef php-profiler
eval "$(php-profiler completion zsh)"
_php_profiler "$@"
