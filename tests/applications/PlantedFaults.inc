<?php

use Support\{Built, CacheServer, Check, Clients, NginxFpm, Process, RecordingServer, Report, Site, Skip, WebServer};

require __DIR__ . '/../support/autoload.inc';

/**
 * Visits an application under PHP-FPM, healthy and with each fault, and checks what explain says.
 *
 * The clock is the real one, so a busy machine may add the finding "descheduled" anywhere. It is passed over.
 */
final class PlantedFaults
{
    private const KINDS = [
        'queryInLoop' => 'repeated_query',
        'slowQuery' => 'slow_query',
        'httpInLoop' => 'repeated_http',
        'slowHost' => 'slow_http',
        'serialHttp' => 'serial_http',
        'lateWork' => 'slow_http',
        'cacheInLoop' => 'repeated_cache',
        'programInLoop' => 'repeated_process',
        'inArray' => 'built_in_in_loop',
        'arrayMerge' => 'built_in_in_loop',
        'hotFunction' => 'hot_function',
        'hotLine' => 'hot_line',
        'garbage' => 'garbage_collection',
        'autoloader' => 'autoloader',
    ];
    private const DETAILED = ['profiler.format' => 'phpprof', 'profiler.details' => 'everything'];

    private RecordingServer $http;
    private CacheServer $redis;
    private NginxFpm $server;

    /**
     * @param Closure(array, list<string>): Site $site takes settings and extensions
     * @param string $page the healthy page, which takes ?fault= and &host=
     */
    public function __construct(private readonly Closure $site, private readonly string $page)
    {
        $this->http = new RecordingServer();
        $this->redis = CacheServer::redis();
    }

    public static function skipUnlessProvided(): void
    {
        WebServer::skipUnlessProvided();
        Skip::unless(is_file(getenv('PROFILER_TEST_PEERS') . '/xdebug.so'), 'Xdebug');
    }

    /** @param string ...$otherPages healthy ones */
    public function check(string ...$otherPages): void
    {
        $this->serve(self::DETAILED);
        Check::same('a first visit', 'opcache_cold', self::findings($this->visit($this->page))[0]['kind']);
        foreach ([$this->page, ...$otherPages] as $page) {
            $this->checkHealthy($page, $page);
        }
        $this->checkFaults('phpprof', array_diff(array_keys(self::KINDS), ['hotLine']));

        $this->serve(self::DETAILED + ['profiler.mode' => 'sample', 'profiler.sample_clock' => 'wall']);
        Check::same('a sampled first visit', 'opcache_cold', self::findings($this->visit($this->page))[0]['kind']);
        $this->checkFaults('sampled', ['slowHost', 'hotLine']);

        $this->serve(self::DETAILED + ['opcache.enable' => 0]);
        Check::same('without opcache', 'opcache_off', self::findings($this->visit($this->page))[0]['kind']);

        $this->serve([]);
        $this->checkHealthy('plain cachegrind', $this->page);
        $this->checkFaults('plain cachegrind', ['queryInLoop', 'inArray']);

        $this->serve([
            'extension' => null,
            // The setting is needed twice.
            'zend_extension' => "opcache\"\nzend_extension = \"" . getenv('PROFILER_TEST_PEERS') . '/xdebug.so',
            'xdebug.mode' => 'profile',
            'xdebug.use_compression' => 0,
            'xdebug.output_dir' => $this->server->site->writable('xdebug'),
            'xdebug.profiler_output_name' => 'profile.%u',
        ]);
        $this->visit($this->page);
        Check::same("Xdebug's file is healthy", [], array_column(self::findings($this->visit($this->page)), 'text'));
        $this->checkFaults('Xdebug', ['queryInLoop']);
    }

    /** @param array<string, string|int|null> $ini */
    private function serve(array $ini): void
    {
        $ini += ['profiler.output_name' => 'profile.%u'];
        $this->server = new NginxFpm(($this->site)($ini, Clients::modules([...Clients::CURL, ...Clients::REDIS])));
    }

    /** Returns the profile's path. */
    private function visit(string $uri): string
    {
        $response = $this->server->get($uri);
        // The one worker answers this once it has finished the file.
        $this->server->get('/missing.php');
        return $response->status === 200 ? $response->profilePath : throw new Support\Failure("$uri: $response->body");
    }

    private static function explain(string $path): array
    {
        $answer = Report::json('explain', $path);
        $findings = array_filter($answer['findings'], fn (array $found) => $found['kind'] !== 'descheduled');
        return ['findings' => array_values($findings)] + $answer;
    }

    private static function findings(string $path): array
    {
        return self::explain($path)['findings'];
    }

    /** In the sum of several visits, one stall of the database does not pass for a slow query. */
    private function checkHealthy(string $label, string $page): void
    {
        $this->visit($page);
        $visits = array_map($this->visit(...), array_fill(0, 5, $page));
        $sum = "{$this->server->site->scratch->path}/sum";
        (new Process([Built::tool(), 'merge', '-o', $sum, ...$visits]))->wait();
        Check::same("$label is healthy", [], array_column(self::findings($sum), 'text'));
    }

    /** @param array<string> $faults */
    private function checkFaults(string $label, array $faults): void
    {
        foreach ($faults as $fault) {
            $host = $fault === 'cacheInLoop' ? $this->redis->socket : $this->http->address;
            $answer = self::explain($this->visit("$this->page?fault=$fault&host=$host"));
            $first = $answer['findings'][0];
            $blamed = preg_replace('~.*// ~', '', trim(file($first['file'])[$first['line'] - 1]));

            Check::same(
                "$label: $fault",
                [self::KINDS[$fault], $fault, $answer['wall_ns'], 0],
                [
                    $first['kind'],
                    $blamed,
                    array_sum(array_column($answer['layers'], 'time_ns')),
                    substr_count(json_encode($answer), 'hushed'),
                ],
            );
            // Any of three requests can be the longest.
            if ($label === 'phpprof' && $first['layer'] !== 'php' && $first['evidence'] && $fault !== 'serialHttp') {
                echo "  $first[layer]: ", str_replace($host, 'HOST', $first['evidence']), "\n";
            }
        }
    }
}
