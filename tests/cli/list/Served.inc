<?php

use Support\{PendingRequest, Process, WebRequest, WebResponse};

require __DIR__ . '/Requests.inc';

/** `php-profiler serve` or `run --serve`, once it has printed its URL. */
final class Served
{
    public readonly Process $process;
    public readonly int $port;
    public readonly string $token;

    public function __construct(Tool $tool, string $arguments)
    {
        // Before Process registers its SIGKILL, which would orphan the server.
        register_shutdown_function(fn () => $this->stop());
        $this->process = $tool->start("exec php-profiler $arguments");
        $this->process->waitUntil(function () use (&$url): bool {
            $said = $this->process->stdout() . $this->process->stderr();
            return (bool) preg_match('~http://127\.0\.0\.1:(\d+)/\?token=(\w{32})\n~', $said, $url);
        }, 'printing its URL');
        [$this->port, $this->token] = [(int) $url[1], $url[2]];
    }

    /** @param array<string, mixed> $query */
    public function get(string $path, array $query = [], ?string $host = null, string $body = ''): WebResponse
    {
        $uri = "$path?" . http_build_query($query + ['token' => $this->token]);
        $headers = ['Host' => $host ?? "127.0.0.1:$this->port"];
        return (new PendingRequest("127.0.0.1:$this->port", new WebRequest($uri, $headers, $body)))->response();
    }

    /** @param array<string, mixed> $query */
    public function json(string $path, array $query = []): array
    {
        return json_decode($this->get($path, $query)->body, true, flags: JSON_THROW_ON_ERROR);
    }

    /** The data of a report, or the cause that stands on the list in its place. */
    public function report(array $query): array|string
    {
        $page = $this->get('/report', $query)->body;
        if (preg_match('~<template id="refusal">(.+)</template>~', $page, $refusal)) {
            return $refusal[1];
        }
        preg_match('~id="data">(.*)</script>~s', $page, $data);
        return json_decode($data[1], true, flags: JSON_THROW_ON_ERROR);
    }

    public function stop(int $signal = SIGTERM): void
    {
        $this->process->signal($signal);
        $this->process->waitForEnd();
    }
}
