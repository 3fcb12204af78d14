<?php

/** Sends the request in the file that is its first argument, and writes what came of it into the second. */

declare(strict_types=1);

use Profiler\Server\Pyroscope;

require __DIR__ . '/Pyroscope.php';

[$url, $series, $from, $until, $body] = explode("\n", file_get_contents($argv[1]), 5);

file_put_contents($argv[2], implode(' ', (new Pyroscope($url))->ingest($series, (int) $from, (int) $until, $body)));
