<?php

namespace Support;

/** An HTTP request for Server or Cgi. It is a POST if it has a body. */
final class WebRequest
{
    public readonly string $method;
    /** @var array<string, string> */
    public readonly array $headers;

    /** @param array<string, string> $headers */
    public function __construct(public readonly string $uri, array $headers = [], public readonly string $body = '')
    {
        $this->method = $body === '' ? 'GET' : 'POST';
        $this->headers = $headers + ($body === '' ? [] : ['Content-Length' => (string) strlen($body)]);
    }

    /** @param array<string, string> $fields */
    public static function form(string $uri, array $fields): self
    {
        return new self($uri, ['Content-Type' => 'application/x-www-form-urlencoded'], http_build_query($fields));
    }

    /** @param array<string, string> $fields */
    public static function multipart(string $uri, array $fields): self
    {
        $body = '';
        foreach ($fields as $name => $value) {
            $body .= "--cut\r\nContent-Disposition: form-data; name=\"$name\"\r\n\r\n$value\r\n";
        }
        return new self($uri, ['Content-Type' => 'multipart/form-data; boundary=cut'], "$body--cut--\r\n");
    }

    public function asHttp(): string
    {
        $head = "$this->method $this->uri HTTP/1.0\r\n";
        foreach ($this->headers as $name => $value) {
            $head .= "$name: $value\r\n";
        }
        return "$head\r\n$this->body";
    }
}
