# shellcheck shell=bash
# Finds the parts of a PHP build. A BUILD is a name that scripts/php-build knows, or the path of a php-config.

# php_config_of BUILD: provides that PHP if it is missing.
php_config_of() {
	case $1 in
	system | 8.[456] | sanitizer | thread) "$ROOT/scripts/php-build" "$1" ;;
	*)
		if [ ! -f "$1" ] || [ ! -x "$1" ]; then
			echo "Unknown PHP build '$1'. Name system, 8.4, 8.5, 8.6, sanitizer, thread or the path of a php-config." >&2
			return 2
		fi
		echo "$(cd "$(dirname "$1")" && pwd)/$(basename "$1")"
		;;
	esac
}

# sibling_program PHP_CONFIG NAME: keeps any version suffix, so php-config8.3 gives phpize8.3.
sibling_program() {
	local name=${1##*/}

	echo "${1%/*}/${name/php-config/$2}"
}

# build_folder BUILD: strict builds have their own, so that alternating costs no recompilation.
build_folder() {
	local name=$1

	case $name in
	system | 8.[456] | sanitizer | thread) ;;
	*) name=custom-$(php_config_of "$name" | cksum | cut -d' ' -f1) ;;
	esac
	[ "${PROFILER_STRICT:-0}" != 1 ] || name+=-strict
	echo "$BUILDS/$name"
}

# The prefix of the system PHP's own packages, such as php8.2.
system_php_package() {
	echo "php$("$(php_config_of system)" --version | cut -d. -f1,2)"
}

# Unpacks the other profilers for the system PHP, and prints the folder that holds their modules.
provide_peers() {
	local php modules name excimer=php-excimer

	php=$(system_php_package)
	# From Debian 13, the package without a version is empty.
	! is_packaged "$php-excimer" || excimer=$php-excimer
	for name in "$php-xdebug" "$php-tideways" "$excimer" "$php-pcov"; do
		if is_unpacked "$name" || is_packaged "$name"; then
			unpack_packages "$name" || return
		else
			echo "This system has no package $name, so the comparisons with it are skipped." >&2
		fi
	done
	modules=$("$(php_config_of system)" --extension-dir)
	echo "$CACHE/unpacked$modules"
}
