<?php

namespace Support;

/** A server with several PHP workers, which serves a Site on a loopback port. */
abstract class WebServer
{
    /** @param Daemon $php the process whose workers run PHP */
    protected function __construct(
        public readonly Site $site,
        public readonly string $address,
        public readonly Daemon $php,
    ) {
    }

    /** For --SKIPIF-- sections. Distributions build their servers' PHP to match their own command line alone. */
    public static function skipUnlessProvided(): void
    {
        Skip::unless((bool) getenv('PROFILER_TEST_SERVERS'), "the system's PHP and its web servers");
        Skip::unlessExtensions('posix', 'pcntl');
    }

    /** @param array<string, string> $headers */
    public function get(string $uri, array $headers = []): WebResponse
    {
        return $this->send($uri, $headers)->response();
    }

    /**
     * Does not wait for the response.
     *
     * @param array<string, string> $headers
     */
    public function send(string $uri, array $headers = []): PendingRequest
    {
        return new PendingRequest($this->address, new WebRequest($uri, $headers + ['Host' => $this->address]));
    }

    /** @return list<int> the sorted ids of the processes that serve requests */
    public function workers(): array
    {
        return $this->php->workers();
    }

    public function waitUntil(callable $condition, string $what): void
    {
        $this->php->process->waitUntil($condition, $what);
    }

    /** The path of a file of the unpacked packages, in which VERSION stands for PHP's, such as 8.2. */
    protected static function packaged(string $path): string
    {
        $version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        return getenv('PROFILER_TEST_SERVERS') . str_replace('VERSION', $version, $path);
    }
}
