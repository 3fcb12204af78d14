<?php

namespace Support;

/** Apache's prefork server with mod_php. It obeys .htaccess files. */
final class Apache extends WebServer
{
    /** @param string $directives further lines of the configuration */
    public function __construct(Site $site, int $workers = 1, string $directives = '')
    {
        $address = Daemon::freeAddress();
        $module = fn (string $name) => self::packaged("/usr/lib/apache2/modules/$name.so");
        $user = posix_geteuid() === 0 ? sprintf("User %1\$s\nGroup %1\$s", Site::WORKER_USER) : '';
        $configuration = $site->scratch->write('apache.conf', <<<APACHE
        LoadModule mpm_prefork_module {$module('mod_mpm_prefork')}
        LoadModule authz_core_module {$module('mod_authz_core')}
        LoadModule env_module {$module('mod_env')}
        LoadModule php_module {$module('libphpVERSION')}
        $user
        Listen $address
        ServerName localhost
        ServerRoot {$site->scratch->path}
        DefaultRuntimeDir .
        PidFile apache.pid
        ErrorLog /dev/stderr
        StartServers $workers
        MinSpareServers $workers
        MaxSpareServers $workers
        MaxRequestWorkers $workers
        PHPIniDir {$site->writePhpIni()}
        DocumentRoot $site->root
        <Directory $site->root>
            AllowOverride All
        </Directory>
        <Files *.php>
            SetHandler application/x-httpd-php
        </Files>
        $directives
        APACHE);
        $daemon = new Daemon([self::packaged('/usr/sbin/apache2'), '-DFOREGROUND', '-f', $configuration]);
        parent::__construct($site, $address, $daemon);
        $daemon->waitForWorkers($workers);
    }
}
