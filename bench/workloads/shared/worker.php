<?php

// A queue worker in which every job makes new code and new stacks, and drops them again.
// Its eval and its include declare no closure, because PHP itself never frees all of one that it has compiled.
final class Job
{
    public function __construct(private int $id)
    {
    }

    public function reader(): Closure
    {
        return fn (): int => $this->id;
    }
}

function steps(int $id): Generator
{
    yield $id;
    yield $id + 1;
}

function runJob(int $id): int
{
    $job = new Job($id);
    $peek = function (): int {
        return $this->id;
    };
    $sum = $job->reader()() + $peek->call($job) + $peek->bindTo($job, Job::class)() + abs(...)($id);
    $sum += eval("return abs($id) + \$peek->call(\$job);");
    $sum += include __DIR__ . '/worker-template.php';

    foreach (steps($id) as $step) {
        $sum += $step;
    }
    $sum += steps($id)->current();

    $fiber = new Fiber(static fn (): int => Fiber::suspend($id));
    $sum += $fiber->start();
    // Every other fiber is destroyed while suspended.
    if ($id % 2 === 0) {
        $fiber->resume($id);
    }
    return $sum;
}

function runJobs(int $count): int
{
    for ($id = $sum = 0; $id < $count; $id++) {
        $sum += runJob($id);
    }
    return $sum;
}
