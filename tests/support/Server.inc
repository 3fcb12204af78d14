<?php

namespace Support;

/** PHP's built-in web server on a free loopback port, with a Script as its router. */
final class Server
{
    public readonly Process $process;

    private string $address;

    public function __construct(private readonly Script $script)
    {
        $script->arguments('-q', '-S', '127.0.0.1:0', "{$script->scratch->path}/main.php")->mayLog();
        $this->process = $script->start();
        $this->process->waitUntil(fn () => str_contains($this->process->stderr(), ') started'), 'listening');
        preg_match('/127\.0\.0\.1:\d+/', $this->process->stderr(), $match);
        $this->address = $match[0];
    }

    /**
     * Returns the body. The server closes the connection after request shutdown, so the profile exists by then.
     *
     * @param array<string, string> $headers
     */
    public function get(string $uri, array $headers = []): string
    {
        return $this->send(new WebRequest($uri, $headers))->body;
    }

    public function send(WebRequest $request): WebResponse
    {
        return (new PendingRequest($this->address, $request))->response();
    }

    /** @return list<string> the profiler's lines in PHP's error log so far, without their dates */
    public function log(): array
    {
        preg_match_all('/profiler: .*/', $this->script->scratch->strip($this->process->stderr()), $lines);
        return $lines[0];
    }

    /** Hangs up as soon as the response begins. */
    public function abandon(string $uri): void
    {
        (new PendingRequest($this->address, new WebRequest($uri)))->abandon();
    }

    /** Stops the server as Ctrl-C does. */
    public function stop(): Run
    {
        $this->process->signal(2);
        return $this->script->finish($this->process);
    }
}
