# shellcheck shell=bash disable=SC2034
# Where the scripts read and write. Nothing is built inside the checkout.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${PROFILER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/php-profiler}
# One folder per checkout, so that two clones never share objects.
BUILDS=$CACHE/builds/$(printf %s "$ROOT" | cksum | cut -d' ' -f1)
JOBS=$(getconf _NPROCESSORS_ONLN)

# lock_folder FOLDER: waits until no other script builds there, and holds it until this shell ends.
lock_folder() {
	if command -v flock >/dev/null; then
		exec 9>"$1/lock"
		flock 9
	fi
}
