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

copy=${XDG_CACHE_HOME:-${HOME:-}/.cache}/php-profiler/php-profiler
if ! cmp -s "$program" "$copy"; then
	# Renamed into place, because another process may be running the old copy.
	if ! { [ -n "${XDG_CACHE_HOME:-${HOME:-}}" ] && mkdir -p "${copy%/*}" && cp "$program" "$copy.$$" &&
		chmod 700 "$copy.$$" && mv -f "$copy.$$" "$copy"; }; then
		echo "php-profiler: cannot keep a runnable copy in ~/.cache; as root, run: chmod +x $program" >&2
		exit 2
	fi
fi
exec "$copy" "$@"
