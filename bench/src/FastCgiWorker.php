<?php

declare(strict_types=1);

namespace Bench;

/** One php-cgi process that serves a workload again and again, as a worker of PHP-FPM does. */
final class FastCgiWorker
{
    private const BEGIN_REQUEST = 1;
    private const END_REQUEST = 3;
    private const PARAMS = 4;
    private const STDIN = 5;
    private const STDOUT = 6;
    private const RESPONDER = 1;
    private const START_SECONDS = 10;

    /** @var resource */
    private mixed $process;
    private readonly string $socket;
    private readonly string $request;

    /** @param list<string> $command */
    public function __construct(array $command, private readonly Contender $contender, Workload $workload)
    {
        $this->socket = sys_get_temp_dir() . '/profiler-bench.' . bin2hex(random_bytes(6)) . '.sock';
        $this->request = self::encodeRequest(
            ['SCRIPT_FILENAME' => $workload->path(), 'REQUEST_METHOD' => 'GET', 'REQUEST_URI' => '/'],
        );
        $environment = ['PHP_FCGI_MAX_REQUESTS' => '0'];
        $this->process = proc_open([...$command, '-b', $this->socket], [], $pipes, null, $environment);

        $deadline = time() + self::START_SECONDS;
        while (!($probe = @stream_socket_client("unix://$this->socket"))) {
            if (time() > $deadline || !proc_get_status($this->process)['running']) {
                proc_terminate($this->process);
                throw new \RuntimeException('This command does not listen: ' . implode(' ', $command));
            }
            usleep(1000);
        }
        // The worker closes an empty connection, which shows that it has finished starting.
        stream_socket_shutdown($probe, STREAM_SHUT_WR);
        stream_get_contents($probe);
    }

    public function __destruct()
    {
        proc_terminate($this->process, SIGKILL);
        proc_close($this->process);
        unlink($this->socket);
    }

    /** Seconds from connecting to the end of the response. Throws unless any profile is there by then. */
    public function timeRequest(): float
    {
        $startNs = hrtime(true);
        $connection = stream_socket_client("unix://$this->socket");
        fwrite($connection, $this->request);
        $response = self::readResponse($connection);
        $seconds = (hrtime(true) - $startNs) / 1e9;

        $profiled = preg_match('/^X-Xdebug-Profile-Filename: (.+)\r$/m', $response, $match) && @filesize($match[1]);
        if ((int) $profiled !== $this->contender->profileCount() || str_starts_with($response, 'Status:')) {
            throw new \RuntimeException("{$this->contender->label()} failed, or gave the wrong profile:\n$response");
        }
        return $seconds;
    }

    /** @param array<string, string> $variables */
    private static function encodeRequest(array $variables): string
    {
        $record = static fn (int $type, string $body): string => pack('CCnnxx', 1, $type, 1, strlen($body)) . $body;
        $pairs = '';
        foreach ($variables as $name => $value) {
            // The top bit marks a length of four bytes.
            $pairs .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
        }
        return $record(self::BEGIN_REQUEST, pack('nx6', self::RESPONDER))
            . $record(self::PARAMS, $pairs) . $record(self::PARAMS, '') . $record(self::STDIN, '');
    }

    /** @param resource $connection */
    private static function readResponse(mixed $connection): string
    {
        $response = '';
        while (strlen($header = stream_get_contents($connection, 8)) === 8) {
            $record = unpack('x/Ctype/x2/nlength/Cpadding', $header);
            $body = stream_get_contents($connection, $record['length'] + $record['padding']);
            if ($record['type'] === self::END_REQUEST) {
                return $response;
            }
            $response .= $record['type'] === self::STDOUT ? substr($body, 0, $record['length']) : '';
        }
        throw new \RuntimeException("php-cgi hung up after: $response");
    }
}
