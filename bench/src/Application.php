<?php

declare(strict_types=1);

namespace Bench;

use Support\Daemon;
use Support\Laravel;
use Support\WordPress;

/** An installed web application of the tests, and the pages that the benchmarks alternate between. */
final class Application
{
    public const LABELS = ['wordpress' => 'WordPress', 'laravel' => 'Laravel'];
    public const DESCRIPTION = "Debian's WordPress on MariaDB serves its front page, a post, a category and a search "
        . "in turn, and Debian's Laravel on SQLite a list, a record and a search. Each contender has its own nginx "
        . 'and one warm worker of PHP-FPM. They take turns in shuffled order, and every body was the unprofiled one. ';

    private const PAGES = [
        'wordpress' => ['/', '/?p=3', '/?cat=2', '/?s=neighbour'],
        'laravel' => ['/index.php/customers', '/index.php/customers/7', '/index.php/customers/search?name=1'],
    ];
    private const WARM_UP_PASSES = 3;

    public readonly WordPress|Laravel $installation;
    /** @var list<string> */
    public readonly array $pages;

    public function __construct(Workload $workload)
    {
        Daemon::liftTimeLimit();
        $this->installation = $workload->name === 'wordpress' ? new WordPress() : new Laravel();
        $this->pages = self::PAGES[$workload->name];
    }

    public function __destruct()
    {
        if ($this->installation instanceof WordPress) {
            $this->installation->database->stop();
        }
    }

    /** @return list<string> The names of those that this PHP can serve. */
    public static function available(): array
    {
        return getenv('PROFILER_TEST_WORDPRESS') ? array_keys(self::LABELS) : [];
    }

    /**
     * Asks each server for each page once.
     *
     * @param array<string, SiteServer> $servers The first is unprofiled.
     * @return \Generator<string, Request> By the servers' keys. Each profile lasts until its server's next request.
     */
    public function pass(array $servers): \Generator
    {
        $names = array_keys($servers);
        foreach ($this->pages as $page) {
            $bodies = [];
            shuffle($names);
            foreach ($names as $name) {
                $request = $servers[$name]->request($page);
                $bodies[$name] = $request->body;
                yield $name => $request;
            }
            foreach (array_diff($bodies, [$bodies[array_key_first($servers)]]) as $name => $body) {
                throw new \RuntimeException("The contender $name changed the page $page.");
            }
        }
    }

    /**
     * @param list<Contender> $contenders
     * @param list<string> $settings These override the contenders' own.
     * @return array<string, SiteServer> By contender, warm, and the unprofiled one first.
     */
    public function serve(Build $build, Engine $engine, array $contenders, array $settings = []): array
    {
        $servers = [];
        foreach ([Contender::Unprofiled, ...$contenders] as $contender) {
            $servers[$contender->value] = new SiteServer($this->installation, $build, $engine, $contender, $settings);
        }
        // The first visit to a page may fill caches in the database.
        array_map($servers['unprofiled']->request(...), $this->pages);
        for ($pass = 0; $pass < self::WARM_UP_PASSES; $pass++) {
            iterator_count($this->pass($servers));
        }
        return $servers;
    }
}
