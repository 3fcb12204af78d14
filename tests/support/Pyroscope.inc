<?php

namespace Support;

/** A stand-in for Grafana Pyroscope on a loopback port. pyroscope_router.php says what it enforces. */
final class Pyroscope
{
    public readonly string $url;

    private Scratch $scratch;
    private int $takenCount = 0;

    public function __construct()
    {
        $this->scratch = new Scratch();
        $this->scratch->write('requests', '');
        $this->behave();
        $command = [PHP_BINARY, '-n', '-q', '-S', '127.0.0.1:0', __DIR__ . '/pyroscope_router.php'];
        $process = new Process($command, $this->scratch->path);
        $process->waitUntil(fn () => str_contains($process->stderr(), ') started'), 'listening');
        preg_match('~http://127\.0\.0\.1:\d+~', $process->stderr(), $match);
        $this->url = $match[0];
    }

    /**
     * @param list<null|'hold'|array{int, string}> $answers for the next requests: the usual one, none until the
     *     next call of this, or a status and a message
     * @param string $poison a profile with this string is malformed
     * @param ?string $authorization the header that it demands, as a gateway before Pyroscope would
     */
    public function behave(array $answers = [], string $poison = 'poison', ?string $authorization = null): void
    {
        $first = $this->count();
        rename(
            $this->scratch->write('next', serialize(compact('answers', 'poison', 'authorization', 'first'))),
            "{$this->scratch->path}/behaviour",
        );
    }

    /** Of all the requests that have arrived. */
    public function count(): int
    {
        return count(file("{$this->scratch->path}/requests"));
    }

    /** @return list<array<string, mixed>> the requests since the last call: status, name, type, path and more */
    public function take(): array
    {
        $lines = array_slice(file("{$this->scratch->path}/requests"), $this->takenCount);
        $this->takenCount += count($lines);
        return array_map(fn (string $line) => json_decode($line, true), $lines);
    }
}
