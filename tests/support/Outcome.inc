<?php

namespace Support;

/** What a finished process left behind. Exactly one of $status and $signal is null. */
final class Outcome
{
    public function __construct(
        public readonly int $pid,
        public readonly string $stdout,
        public readonly string $stderr,
        public readonly ?int $status,
        public readonly ?int $signal,
    ) {
    }

    /** "status 0" or "signal 9". */
    public function ending(): string
    {
        return $this->signal === null ? "status $this->status" : "signal $this->signal";
    }
}
