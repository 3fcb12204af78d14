<?php

/**
 * A request loop, as under RoadRunner, that profiles only the requests that carry a secret.
 *
 *     php -d profiler.mode=profile -d profiler.start_with_request=no examples/request-loop.php
 *
 * The classes stand in for a PSR-7 library and an application server.
 */

declare(strict_types=1);

final class Uri
{
    public function __construct(private readonly string $text)
    {
    }

    public function getPath(): string
    {
        return explode('?', $this->text)[0];
    }
}

final class Request
{
    /** @param array<string, string> $headers */
    public function __construct(private readonly string $uri, private readonly array $headers = [])
    {
    }

    public function getUri(): Uri
    {
        return new Uri($this->uri);
    }

    public function getHeaderLine(string $name): string
    {
        return $this->headers[$name] ?? '';
    }
}

final class Response
{
    /** @param array<string, string> $headers */
    public function __construct(public readonly string $body, public readonly array $headers = [])
    {
    }

    public function withHeader(string $name, string $value): self
    {
        return new self($this->body, [$name => $value] + $this->headers);
    }
}

final class Server
{
    /** @param list<Request> $waiting */
    public function __construct(private array $waiting)
    {
    }

    public function accept(): ?Request
    {
        return array_shift($this->waiting);
    }

    public function respond(Response $response): void
    {
        echo "$response->body\n";
        foreach ($response->headers as $name => $value) {
            echo "  $name: $value\n";
        }
    }
}

final class App
{
    public function handle(Request $request): Response
    {
        return new Response("Page {$request->getUri()->getPath()}");
    }
}

// It must not be empty, or requests without the header would match it.
$secret = 'a-long-secret';
$app = new App();
$server = new Server([
    new Request('/'),
    new Request('/cart?item=7', ['X-Profiler-Trigger' => 'a-long-secret']),
    new Request('/account', ['X-Profiler-Trigger' => 'a-guess']),
]);

while ($request = $server->accept()) {
    $profiled = hash_equals($secret, $request->getHeaderLine('X-Profiler-Trigger')) && profiler_start();
    $response = $app->handle($request);
    if ($profiled) {
        profiler_label('path', $request->getUri()->getPath());
        $response = $response->withHeader('X-Xdebug-Profile-Filename', (string) profiler_stop());
    }
    $server->respond($response);
}
