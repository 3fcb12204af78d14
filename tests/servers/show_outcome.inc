<?php

use Support\WebServer;

/** Prints a request's status, and the file that it was promised, once that is read as a whole profile. */
function showOutcome(WebServer $server, string $host, string $uri): void
{
    $response = $server->get($uri, ['Host' => $host]);
    $outcome = 'not profiled';
    if ($response->profilePath !== null) {
        $server->site->profile($response->profilePath);
        $outcome = $server->site->scratch->strip($response->profilePath);
    }
    echo "$host$uri: $response->status, $outcome\n";
}
