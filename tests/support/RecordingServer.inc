<?php

namespace Support;

/** An HTTP server on a loopback port that remembers the methods it receives. It is slow to answer /slow, /slower and /stuck. */
final class RecordingServer
{
    public readonly string $address;

    private Scratch $scratch;

    public function __construct()
    {
        $this->scratch = new Scratch();
        $this->scratch->write('methods', '');
        $router = $this->scratch->write('router.php', <<<'PHP'
        <?php
        file_put_contents(__DIR__ . '/methods', "$_SERVER[REQUEST_METHOD]\n", FILE_APPEND);
        preg_match('~^/(slower|slow|stuck)~', $_SERVER['REQUEST_URI'], $match);
        $match && usleep(['slow' => 30_000, 'slower' => 100_000, 'stuck' => 300_000][$match[1]]);
        echo "answer\n";
        PHP);
        $process = new Process([PHP_BINARY, '-n', '-q', '-S', '127.0.0.1:0', $router], $this->scratch->path);
        $process->waitUntil(fn () => str_contains($process->stderr(), ') started'), 'listening');
        preg_match('/127\.0\.0\.1:\d+/', $process->stderr(), $match);
        $this->address = $match[0];
    }

    /** A program in which ADDRESS and PORT stand for this server's. It uses no proxy. */
    public function client(string $code): Script
    {
        $port = parse_url($this->address, PHP_URL_PORT);
        $code = preg_replace(['/ADDRESS/', '/(?<!_)PORT/'], [$this->address, $port], $code);
        return (new Script($code))->ini(['profiler.details' => 'http'])->env(['no_proxy' => '*']);
    }

    /** @return list<string> the methods of the requests since the last call, in order */
    public function takeMethods(): array
    {
        $methods = file("{$this->scratch->path}/methods", FILE_IGNORE_NEW_LINES);
        $this->scratch->write('methods', '');
        return $methods;
    }
}
