<?php

namespace Support;

/** The contents of a cachegrind file. */
final class Profile
{
    public const TIME = 'Time_(10ns)';
    public const MEMORY = 'Memory_(bytes)';
    public const ROOT = '{main}';

    /**
     * @param array<string, string> $header creator, cmd and pid
     * @param array<string, string> $descriptions the "desc:" lines in order, such as Mode => profile
     * @param array<string, ProfiledFunction> $functions by name
     * @param list<CallRecord> $records
     * @param array<string, int> $summary by event name, in the file's order and units
     */
    public function __construct(
        public readonly array $header,
        public readonly array $descriptions,
        public readonly array $functions,
        public readonly array $records,
        public readonly array $summary,
    ) {
    }

    public function function(string $name): ProfiledFunction
    {
        return $this->functions[$name]
            ?? throw new Failure("No function $name among: " . implode(', ', array_keys($this->functions)));
    }

    public function selfNs(string $name): int
    {
        return 10 * $this->function($name)->self[self::TIME];
    }

    public function inclusiveNs(string $name): int
    {
        return 10 * $this->function($name)->inclusive[self::TIME];
    }

    public function totalNs(): int
    {
        return 10 * $this->summary[self::TIME];
    }

    public function wallNs(): int
    {
        return $this->durationNs('Wall time');
    }

    public function removedNs(): int
    {
        return $this->durationNs('Overhead removed');
    }

    public function isShortened(): bool
    {
        return str_starts_with($this->descriptions['Paths'] ?? '', 'shortened');
    }

    private function durationNs(string $description): int
    {
        if (!preg_match('/^(\d+)\.(\d{6}) ms$/', $this->descriptions[$description] ?? '', $match)) {
            throw new Failure("The header has no \"desc: $description: N.NNNNNN ms\"");
        }
        return $match[1] * 1_000_000 + (int) $match[2];
    }
}
