# shellcheck shell=bash
# Database and cache servers, and the system PHP's clients for them and for HTTP.

# Unpacks MariaDB, PostgreSQL, Redis and Memcached, and prints the folder that stands for their root.
provide_databases() {
	local postgresql

	# What the servers link to. The rest of their dependencies serve administration and plug-ins.
	install_packages "$(library_package libaio1)" libnuma1 liburing2 libpcre2-8-0 libsystemd0 libpq5 libxml2 tzdata \
		libatomic1 libjemalloc2 liblzf1 "$(library_package libevent-2.1-7)" libsasl2-2 || return
	unpack_packages mariadb-server-core redis-tools redis-server memcached || return
	if ! compgen -G "$CACHE/unpacked/.postgresql-[0-9]*" >/dev/null; then
		refresh_package_lists
		postgresql=$(apt-cache depends postgresql | sed -n 's/.*Depends: \(postgresql-[0-9]*\)$/\1/p')
		unpack_packages "$postgresql" || return
	fi
	echo "$CACHE/unpacked"
}

# Unpacks the MySQL, PostgreSQL, curl, Redis and Memcached extensions, and prints the folder that holds their modules.
provide_clients() {
	local php modules

	php=$(system_php_package)
	install_packages libpq5 "$(library_package libcurl4)" "$(library_package libmemcached11)" || return
	unpack_packages "$php"-{mysql,pgsql,curl,igbinary,msgpack,redis,memcached} || return
	modules=$("$(php_config_of system)" --extension-dir)
	echo "$CACHE/unpacked$modules"
}
