#!/bin/sh
# What pecl installs as php-profiler. It gives the execute bit to a package's scripts, but takes it
# from everything that it compiles, so the program itself, php-profiler.bin, may not be runnable in place.
set -eu

program=$(dirname "$0")/php-profiler.bin
# PEAR's bin_dir need not be PHP's, and this file may be reached through a link.
[ -f "$program" ] || program=$(php-config --prefix 2>/dev/null)/bin/php-profiler.bin || true
if [ ! -f "$program" ]; then
	echo "php-profiler: php-profiler.bin is neither beside $0 nor under php-config's prefix" >&2
	exit 2
fi
[ ! -x "$program" ] || exec "$program" "$@"

# Linux's loader runs a program that it can only read. The program's first bytes name the one that it needs.
loader=$(head -c 4096 "$program" | LC_ALL=C tr -c '[:graph:]' '\n' | grep -Eo '/.*ld(-linux|-musl|64)[^/]*\.so\.[0-9]+$') || true
if [ -x "$loader" ]; then
	# To the program, /proc/self/exe is then the loader.
	case $0 in
	/*) export PHP_PROFILER_LAUNCHER="$0" ;;
	*) export PHP_PROFILER_LAUNCHER="$PWD/$0" ;;
	esac
	exec "$loader" "$program" "$@"
fi
if ! chmod +x "$program" 2>/dev/null; then
	echo "php-profiler: pecl left it without its execute bit; as root, run: chmod +x $program" >&2
	exit 2
fi
exec "$program" "$@"
