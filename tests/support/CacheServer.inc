<?php

namespace Support;

/** Debian's Redis or Memcached, empty, on a socket in a scratch folder. */
final class CacheServer
{
    public readonly string $socket;

    private Scratch $scratch;

    /**
     * @param list<string> $options which are followed by the socket's path
     * @param list<string> $extensions
     */
    private function __construct(string $program, array $options, private readonly array $extensions)
    {
        $this->scratch = new Scratch();
        $this->socket = "{$this->scratch->path}/socket";
        $daemon = new Daemon([getenv('PROFILER_TEST_DATABASES') . "/usr/bin/$program", ...$options, $this->socket]);
        $daemon->process->waitUntil(fn () => (bool) @stream_socket_client("unix://$this->socket"), 'listening');
        // For a web server's workers.
        chmod($this->socket, 0777);
    }

    public static function redis(): self
    {
        return new self('redis-server', ['--port', '0', '--save', '', '--unixsocket'], Clients::REDIS);
    }

    /** The one node of a cluster, which serves no key until it has been given the slots and two seconds. */
    public static function redisCluster(): self
    {
        $port = fn () => explode(':', Daemon::freeAddress())[1];
        $options = ['--bind', '127.0.0.1', '--port', $port(), '--cluster-port', $port(), '--save', ''];
        $cluster = ['--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1', '--dir', (new Scratch())->path];
        return new self('redis-server', [...$options, ...$cluster, '--unixsocket'], Clients::REDIS);
    }

    public static function memcached(): self
    {
        $user = posix_getpwuid(posix_geteuid())['name'];
        return new self('memcached', ["--user=$user", '--threads=1', '--unix-socket'], Clients::MEMCACHED);
    }

    /** A program with this server's extension, in which SOCKET stands for its path. */
    public function client(string $code): Script
    {
        $script = new Script(str_replace('SOCKET', $this->socket, $code));
        return Clients::loadInto($script->ini(['profiler.details' => 'cache']), $this->extensions);
    }
}
