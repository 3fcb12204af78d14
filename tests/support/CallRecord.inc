<?php

namespace Support;

/** All calls from one line of a caller to one callee. */
final class CallRecord
{
    /** @param array<string, int> $inclusive by event name, in the file's units */
    public function __construct(
        public readonly string $caller,
        public readonly string $callee,
        public readonly int $line,
        public readonly int $calls,
        public readonly array $inclusive,
    ) {
    }
}
