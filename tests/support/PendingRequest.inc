<?php

namespace Support;

/** A request that has been sent. In HTTP/1.0 the body is never chunked, and ends with the connection. */
final class PendingRequest
{
    /** @var resource */
    private $connection;

    public function __construct(string $address, private readonly WebRequest $request)
    {
        $this->connection = stream_socket_client("tcp://$address");
        stream_set_timeout($this->connection, Process::TIMEOUT_SECONDS);
        fwrite($this->connection, $request->asHttp());
    }

    public function response(): WebResponse
    {
        $text = stream_get_contents($this->connection);
        return (feof($this->connection) ? WebResponse::parse($text) : null)
            ?? throw new Failure("No whole response to {$this->request->uri}: $text");
    }

    /** Hangs up as soon as the response begins. */
    public function abandon(): void
    {
        fread($this->connection, 1);
        fclose($this->connection);
    }
}
