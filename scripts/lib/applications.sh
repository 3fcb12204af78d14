# shellcheck shell=bash
# Applications and frameworks, whose code runs on any PHP build.

# Installs PHPUnit, Composer's xdebug-handler, Laravel, Doctrine, Monolog and Symfony's event dispatcher and
# Messenger, and prints the folder of WordPress.
provide_applications() {
	local php

	php=$(system_php_package)
	# Given no PHP, apt would choose Apache's to satisfy them.
	install_packages "$php"-{cli,mbstring,xml} phpunit php-symfony-event-dispatcher php-laravel-framework \
		php-composer-xdebug-handler php-symfony-messenger php-doctrine-orm php-symfony-cache php-monolog || return
	unpack_packages wordpress wordpress-theme-twentytwentythree || return
	echo "$CACHE/unpacked/usr/share/wordpress"
}
