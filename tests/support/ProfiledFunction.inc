<?php

namespace Support;

/** One function of a profile. Costs are keyed by event name and are in the file's units. */
final class ProfiledFunction
{
    /** The sum over incoming call records; 1 for the root. */
    public int $calls = 0;
    /** @var array<string, int> */
    public array $self;
    /** @var array<string, int> the sum over incoming call records, as in KCachegrind */
    public array $inclusive;
    /** @var array<string, array<int, int>> self costs above zero, by event and then by line */
    public array $byLine = [];
    public int $line = 0;
    public int $blocks = 0;

    /** @param list<string> $events */
    public function __construct(public readonly string $name, public readonly string $file, array $events)
    {
        $this->self = $this->inclusive = array_fill_keys($events, 0);
    }
}
