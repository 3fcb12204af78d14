# shellcheck shell=bash
# Web servers for the system PHP.

# Unpacks nginx, PHP-FPM and Apache with mod_php, and prints the folder that stands for their root.
provide_servers() {
	local php

	php=$(system_php_package)
	# wrk, and the libraries that the servers need beyond those of PHP's command line.
	install_packages wrk libaprutil1-dbd-sqlite3 libacl1 libapparmor1 libsystemd0 || return
	unpack_packages nginx apache2-bin "$php-fpm" "libapache2-mod-$php" || return
	echo "$CACHE/unpacked"
}
