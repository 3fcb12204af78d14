<?php

namespace Support;

/** A GET request that has been sent. */
final class PendingRequest
{
    /** @var resource */
    private $connection;

    /** @param array<string, string> $headers */
    public function __construct(string $address, private readonly string $uri, array $headers)
    {
        // In HTTP/1.0 the body is never chunked, and ends with the connection.
        $request = "GET $uri HTTP/1.0\r\n";
        foreach ($headers + ['Host' => $address] as $name => $value) {
            $request .= "$name: $value\r\n";
        }
        $this->connection = stream_socket_client("tcp://$address");
        stream_set_timeout($this->connection, Process::TIMEOUT_SECONDS);
        fwrite($this->connection, "$request\r\n");
    }

    public function response(): Response
    {
        $text = stream_get_contents($this->connection);
        if (!feof($this->connection) || !preg_match('~^HTTP/\S+ (\d+)(.*?\r\n)\r\n(.*)~s', $text, $parts)) {
            throw new Failure("No whole response to $this->uri: $text");
        }
        preg_match('/^X-Xdebug-Profile-Filename: (.*)\r$/m', $parts[2], $header);
        return new Response((int) $parts[1], $parts[3], $header[1] ?? null);
    }

    /** Hangs up as soon as the response begins. */
    public function abandon(): void
    {
        fread($this->connection, 1);
        fclose($this->connection);
    }
}
