<?php

namespace Support;

/** A load from wrk, bounded in count and in time. */
final class Wrk
{
    private const MOST_SECONDS = 40;

    /**
     * Fails unless every request is answered. wrk sends none again, so a dropped one cannot hide.
     *
     * @param list<string> $templates raw requests; number N, from 1, is template N modulo their count, with N for {n}
     * @return list<WebResponse>
     */
    public static function load(WebServer $server, array $templates, int $requests, int $connections): array
    {
        $options = ['-t1', "-c$connections", '-d' . self::MOST_SECONDS, '-s', __DIR__ . '/wrk.lua'];
        $wrk = new Process(['wrk', ...$options, "http://$server->address", '--', (string) $requests, ...$templates]);
        $wrk->waitUntil(function () use ($wrk): bool {
            // Reading the growing output more often would take a core from the server.
            usleep(20_000);
            return str_contains($wrk->stdout(), "\nfinished\n");
        }, "getting $requests responses");
        // It would otherwise sleep out its duration.
        $wrk->signal(SIGINT);

        preg_match_all('/^response\t(\d+)\t(\w*)\t(.*)$/m', $wrk->wait()->stdout, $lines, PREG_SET_ORDER);
        $response = fn (array $line) => new WebResponse((int) $line[1], hex2bin($line[2]), $line[3] ?: null);
        return array_map($response, $lines);
    }
}
