<?php

use Support\WebRequest;

const TRIGGERS = ['XDEBUG_TRIGGER', 'XDEBUG_PROFILE', 'PROFILER_TRIGGER'];

/** @return array<string, WebRequest> a request for each way in which a client can send the variable, among others */
function requestsWith(string $name, string $value): array
{
    $fields = ['before' => '1', $name => $value, 'after' => '2'];
    return [
        'query' => new WebRequest('/page?' . http_build_query($fields)),
        'form' => WebRequest::form('/page', $fields),
        'multipart' => WebRequest::multipart('/page', $fields),
        'cookie' => new WebRequest('/page', ['Cookie' => "before=1; $name=" . rawurlencode($value) . '; after=2']),
    ];
}

/** @return array<string, WebRequest> each trigger by each of those routes, and the header */
function triggeringRequests(string $value): array
{
    $requests = [];
    foreach (TRIGGERS as $name) {
        foreach (requestsWith($name, $value) as $route => $request) {
            $requests["$name, $route"] = $request;
        }
    }
    return $requests + ['header' => new WebRequest('/page', ['X-Profiler-Trigger' => $value])];
}
