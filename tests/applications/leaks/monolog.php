<?php

// A worker whose log is buffered until the end of a request that never ends.

use Monolog\Handler\{BufferHandler, NullHandler, StreamHandler};
use Monolog\Logger;

require 'Monolog/autoload.php';
require __DIR__ . '/measure.php';

$logger = new Logger('worker', [new BufferHandler(new NullHandler()), new StreamHandler(STDERR, Logger::ERROR)]);

measure(
    fn (int $job) => $logger->info("Sent the mail of job $job", ['job' => $job, 'to' => "user$job@example.com"]),
    fn () => $logger->getHandlers()[0]->clear(),
);
