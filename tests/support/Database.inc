<?php

namespace Support;

/** A database server on a free loopback port, with one empty database in a scratch folder. */
abstract class Database
{
    public const HOST = '127.0.0.1';
    public const USER = 'tester';

    public readonly int $port;
    /** New for each server, because every user of the machine can reach the port. */
    public readonly string $password;

    protected readonly Scratch $scratch;

    private Daemon $daemon;

    protected function __construct()
    {
        $this->scratch = new Scratch();
        $this->password = bin2hex(random_bytes(12));
    }

    /** For --SKIPIF-- sections. */
    public static function skipUnlessProvided(): void
    {
        Skip::unless((bool) getenv('PROFILER_TEST_DATABASES'), 'the database servers that scripts/test provides');
        Skip::unlessExtensions('posix', 'pcntl');
    }

    /** PDO's name for the database, with the credentials. */
    abstract public function dsn(): string;

    /** Happens by itself when the test ends. */
    public function stop(): void
    {
        $this->daemon->stop();
    }

    /** The path of a file of the unpacked packages. */
    protected static function packaged(string $path): string
    {
        return getenv('PROFILER_TEST_DATABASES') . $path;
    }

    /** @param list<string> $command a step that must succeed before the server can start */
    protected function prepare(array $command, string $input = ''): void
    {
        $process = new Process($command, $this->scratch->path);
        $process->send($input);
        $outcome = $process->wait();
        if ($outcome->status !== 0) {
            throw new Failure("$command[0] ended with {$outcome->ending()}:\n$outcome->stdout$outcome->stderr");
        }
    }

    /**
     * @param list<string> $command which is given --port
     * @param string $ready what the server logs once it accepts connections
     */
    protected function start(array $command, string $ready): void
    {
        $this->port = parse_url(Daemon::freeAddress(), PHP_URL_PORT);
        $this->daemon = new Daemon([...$command, "--port=$this->port"]);
        $process = $this->daemon->process;
        $process->waitUntil(fn () => str_contains($process->stderr(), $ready), 'accepting connections');
    }
}
