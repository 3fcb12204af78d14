<?php

namespace MixedLoad;

use Support\{Check, Site, WebResponse, WebServer, Wrk};

const WORKERS = 4;
const WARM_UP_REQUESTS = 1_000;
const REQUESTS = 10_000;
/** Of every so many requests, the first few carry a trigger. */
const CYCLE = 50;
const TRIGGERED_PER_CYCLE = 5;
/** In all the workers together: 26 bytes a request, or 260 a profile. */
const MOST_GROWTH_KB = 256;

/** How often a request calls step() depends on its number, so that no profile can pass for its neighbour's. */
function site(): Site
{
    $script = <<<'PHP'
    <?php
    function step($i) { return md5($i); }
    $number = (int) basename($_SERVER['PATH_INFO']);
    for ($i = 0; $i <= $number % 7; $i++) step($i);
    echo $number, ' ', getmypid();
    PHP;
    return new Site(
        ['index.php' => $script],
        ['profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame'],
    );
}

function templates(): array
{
    $get = fn (string $query, string $header = '') => "GET /index.php/{n}$query HTTP/1.1\r\nHost: www\r\n$header\r\n";
    $form = 'XDEBUG_TRIGGER=sesame';
    return array_pad([
        $get('?XDEBUG_TRIGGER=sesame'),
        $get('?PROFILER_TRIGGER=sesame'),
        $get('', "Cookie: XDEBUG_PROFILE=sesame\r\n"),
        $get('', "X-Profiler-Trigger: sesame\r\n"),
        "POST /index.php/{n} HTTP/1.1\r\nHost: www\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            . 'Content-Length: ' . strlen($form) . "\r\n\r\n$form",
        $get('?XDEBUG_TRIGGER=wrong'),
        $get('?XDEBUG_TRIGGER[]=sesame'),
    ], CYCLE, $get(''));
}

/** The private part of the RSS. The rest is code and opcache, which a worker maps in as it first meets them. */
function residentKb(int $pid): int
{
    preg_match('/^RssAnon:\s+(\d+)/m', file_get_contents("/proc/$pid/status"), $match);
    return (int) $match[1];
}

function number(WebResponse $response): int
{
    return (int) $response->body;
}

function worker(WebResponse $response): int
{
    return (int) explode(' ', $response->body)[1];
}

function profiled(array $responses): array
{
    return array_filter($responses, fn (WebResponse $response) => $response->profilePath !== null);
}

/** Shows a few of the differences, where the whole lists would bury them. */
function checkSet(string $label, array $expected, array $actual): void
{
    Check::same($label, ['count' => count($expected), 'missing' => [], 'surplus' => []], [
        'count' => count($actual),
        'missing' => array_slice(array_diff($expected, $actual), 0, 5),
        'surplus' => array_slice(array_diff($actual, $expected), 0, 5),
    ]);
}

function isOwnProfile(Site $site, WebResponse $response): bool
{
    $profile = $site->profile($response->profilePath);
    $number = number($response);
    $method = $number % CYCLE === TRIGGERED_PER_CYCLE - 1 ? 'POST' : 'GET';
    return $profile->descriptions['Request'] === "$method /index.php/$number"
        && $profile->descriptions['Ended'] === 'normally'
        && $profile->header['cmd'] === 'www/index.php'
        && (int) $profile->header['pid'] === worker($response)
        && $profile->function('step')->calls === $number % 7 + 1;
}

/** @param int $ownLeakBytes what the server loses at each request without the profiler */
function check(WebServer $server, int $ownLeakBytes = 0): void
{
    $site = $server->site;
    $workers = $server->workers();
    $warmUp = profiled(Wrk::load($server, templates(), WARM_UP_REQUESTS, WORKERS));
    $warm = array_unique(array_map(worker(...), $warmUp));
    $beforeKb = array_map(residentKb(...), $warm);

    $responses = Wrk::load($server, templates(), REQUESTS, WORKERS);
    $growthKb = array_map(fn (int $pid, int $kb) => residentKb($pid) - $kb, $warm, $beforeKb);
    $profiled = profiled($responses);
    $numbers = range(1, REQUESTS);

    Check::same('every request succeeds', [200 => REQUESTS], array_count_values(array_column($responses, 'status')));
    checkSet('each is answered once', $numbers, array_map(number(...), $responses));
    checkSet(
        'just the triggered ones name a file',
        array_filter($numbers, fn (int $number) => $number % CYCLE < TRIGGERED_PER_CYCLE),
        array_map(number(...), $profiled),
    );
    checkSet(
        'the folder holds one file for each name, and no other',
        array_column([...$warmUp, ...$profiled], 'profilePath'),
        $site->files(),
    );
    Check::same(
        'each file is the whole profile of its own request',
        [],
        array_slice(array_filter($profiled, fn (WebResponse $response) => !isOwnProfile($site, $response)), 0, 5),
    );
    Check::same('no worker restarts', $workers, $server->workers());
    Check::between('several workers share the load', 2, WORKERS, count($warm));
    $allowedKb = MOST_GROWTH_KB + $ownLeakBytes * REQUESTS / 1024;
    Check::between('their memory is flat', -INF, $allowedKb, array_sum($growthKb));
    Check::same('nothing is logged', '', $site->errors());
}
