<?php

namespace Support;

/** nginx in front of PHP-FPM. A request goes to the pool that its Host header names, or else to the first. */
final class NginxFpm extends WebServer
{
    /**
     * @param array<string, string> $pools further lines of each pool's configuration, by its name
     * @param int $workers in each pool
     */
    public function __construct(Site $site, array $pools = ['www' => ''], int $workers = 1)
    {
        $fpm = new Daemon([
            self::packaged('/usr/sbin/php-fpmVERSION'),
            '--nodaemonize',
            '--force-stderr',
            '--php-ini',
            $site->writePhpIni(),
            '--fpm-config',
            $site->scratch->write('fpm.conf', self::fpmConfiguration($site, $pools, $workers)),
        ]);
        parent::__construct($site, Daemon::freeAddress(), $fpm);

        $configuration = $site->scratch->write('nginx.conf', $this->nginxConfiguration(array_keys($pools)));
        $nginx = new Daemon([self::packaged('/usr/sbin/nginx'), '-p', $site->scratch->path, '-c', $configuration]);
        $nginx->waitForWorkers(1);
        $fpm->waitForWorkers($workers * count($pools));
    }

    /** FPM's own log, which includes what its workers print. */
    public function log(): string
    {
        return $this->site->scratch->strip($this->php->process->stderr());
    }

    private static function fpmConfiguration(Site $site, array $pools, int $workers): string
    {
        $user = posix_geteuid() === 0 ? 'user = ' . Site::WORKER_USER : '';
        $text = "[global]\nerror_log = {$site->scratch->path}/fpm.log\n";
        foreach ($pools as $name => $lines) {
            $text .= <<<INI
            [$name]
            $user
            listen = {$site->scratch->path}/$name.sock
            listen.mode = 0666
            pm = static
            pm.max_children = $workers
            catch_workers_output = yes
            $lines

            INI;
        }
        return $text;
    }

    private function nginxConfiguration(array $pools): string
    {
        $user = posix_geteuid() === 0 ? 'user ' . Site::WORKER_USER . ';' : '';
        $servers = implode("\n", array_map($this->nginxServer(...), $pools));
        return <<<NGINX
        $user
        daemon off;
        pid nginx.pid;
        error_log stderr;
        events {}
        http {
            access_log off;
            client_body_temp_path nginx-temp;
            fastcgi_temp_path nginx-temp;
            proxy_temp_path nginx-temp;
            scgi_temp_path nginx-temp;
            uwsgi_temp_path nginx-temp;
            $servers
        }
        NGINX;
    }

    private function nginxServer(string $pool): string
    {
        return <<<NGINX
        server {
            listen $this->address;
            server_name $pool;
            root {$this->site->root};
            index index.php;
            location ~ \\.php(/|$) {
                fastcgi_pass unix:{$this->site->scratch->path}/$pool.sock;
                fastcgi_split_path_info ^(.+?\\.php)(/.*)$;
                fastcgi_param SCRIPT_FILENAME \$document_root\$fastcgi_script_name;
                fastcgi_param SCRIPT_NAME \$fastcgi_script_name;
                fastcgi_param PATH_INFO \$fastcgi_path_info;
                fastcgi_param DOCUMENT_ROOT \$document_root;
                fastcgi_param REQUEST_METHOD \$request_method;
                fastcgi_param REQUEST_URI \$request_uri;
                fastcgi_param QUERY_STRING \$query_string;
                fastcgi_param CONTENT_TYPE \$content_type;
                fastcgi_param CONTENT_LENGTH \$content_length;
                fastcgi_param SERVER_PROTOCOL \$server_protocol;
                fastcgi_param SERVER_NAME \$server_name;
                fastcgi_param SERVER_PORT \$server_port;
                fastcgi_param REMOTE_ADDR \$remote_addr;
            }
        }
        NGINX;
    }
}
