<?php

require __DIR__ . '/../Tool.inc';

/** Writes made-up recordings into runs/. The first has the id 010101010101, and the Nth started at minute N. */
final class Requests
{
    private int $count = 0;

    public function __construct(private readonly Tool $tool, private readonly int $firstSecond = 1700000000)
    {
    }

    /** Returns its id. The time is all spent in the function, on line 2 of the file. */
    public function add(string $request, int $status, int $ms, string $name = 'work', string $file = 'a.php'): string
    {
        $id = str_repeat(sprintf('%02x', ++$this->count), 6);
        $started = ($this->firstSecond + 60 * $this->count) * 1000000;
        $cost = $ms * 100000;
        $this->tool->scratch->write("runs/cachegrind.out.$this->count", <<<TEXT
        version: 1
        creator: xdebug 3 compatible (profiler 0.1.0, PHP 8.2.0)
        cmd: /app/index.php
        desc: Mode: profile
        desc: Request: $request
        desc: Recording: $id
        desc: Started: $started (Unix time in microseconds)
        desc: Wall time: $ms.000000 ms
        desc: Status: $status
        desc: Ended: normally
        events: Time_(10ns)

        fl=$file
        fn=$name
        2 $cost

        fn={main}
        1 0
        cfn=$name
        calls=1 2
        1 $cost

        summary: $cost

        TEXT);
        return $id;
    }
}
