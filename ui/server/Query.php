<?php

declare(strict_types=1);

namespace Profiler\Server;

/** The parameters of a request, as arguments for the tool. */
final class Query
{
    private const FILTERS = ['path', 'route', 'status', 'since', 'slower-than'];

    /** @param array<string, mixed> $parameters */
    public function __construct(private readonly array $parameters)
    {
    }

    /** Empty if it is absent. */
    public function text(string $name): string
    {
        $value = $this->parameters[$name] ?? '';

        return is_string($value) && !str_contains($value, "\0") ? $value : throw new Refusal("$name is not text.", 400);
    }

    /**
     * @param list<string> $names
     * @return list<string> Each is one word with its value, so that no value can pass for an option.
     */
    public function options(array $names = self::FILTERS): array
    {
        $given = array_filter($names, fn (string $name): bool => $this->text($name) !== '');

        return array_map(fn (string $name): string => "--$name={$this->text($name)}", array_values($given));
    }

    /** @return list<string> */
    public function flags(string ...$names): array
    {
        return array_values(preg_filter('/^/', '--', array_intersect($names, array_keys($this->parameters))));
    }

    /** What the filters select, for a heading. */
    public function subject(): string
    {
        $filters = array_filter([
            $this->text('route'),
            preg_filter('/.+/s', '“$0”', $this->text('path')),
            preg_filter('/.+/s', 'status $0', $this->text('status')),
            preg_filter('/.+/s', 'last $0', $this->text('since')),
            preg_filter('/.+/s', 'over $0', $this->text('slower-than')),
        ]);

        return implode(', ', $filters) ?: 'All recordings';
    }
}
