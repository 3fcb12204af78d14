<?php

/**
 * A queue worker that writes one profile for each job, labelled with the job's class.
 *
 *     php -d profiler.mode=profile -d profiler.start_with_request=no examples/queue-worker.php
 *
 * Add -d profiler.slower_than_ms=5 to keep only the slow jobs.
 */

declare(strict_types=1);

interface Job
{
    public function handle(): void;
}

final class CountPrimes implements Job
{
    public function __construct(private readonly int $limit)
    {
    }

    public function handle(): void
    {
        $count = count(array_filter(range(2, $this->limit), self::isPrime(...)));
        echo "There are $count primes up to $this->limit\n";
    }

    private static function isPrime(int $number): bool
    {
        for ($divisor = 2; $divisor * $divisor <= $number; $divisor++) {
            if ($number % $divisor === 0) {
                return false;
            }
        }
        return true;
    }
}

final class SortWords implements Job
{
    public function __construct(private readonly string $text)
    {
    }

    public function handle(): void
    {
        $words = explode(' ', $this->text);
        usort($words, strcasecmp(...));
        echo implode(' ', $words), "\n";
    }
}

final class Queue
{
    /** @param list<Job> $jobs */
    public function __construct(private array $jobs)
    {
    }

    public function pop(): ?Job
    {
        return array_shift($this->jobs);
    }
}

$queue = new Queue([new CountPrimes(100), new SortWords('one file for each job'), new CountPrimes(50_000)]);

while ($job = $queue->pop()) {
    profiler_start();
    profiler_label('job', $job::class);
    try {
        $job->handle();
    } finally {
        profiler_stop();
    }
}

echo 'Profiles go to ', profiler_status()['real_output_dir'], "\n";
