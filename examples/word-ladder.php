<?php

/**
 * Finds the shortest chain of one-letter changes between two words, in two ways.
 *
 * Both searches find a chain of the same length and differ only in neighbours(). The profile shows what
 * the difference costs: look at how often differByOneLetter() is called, and by whom.
 */

declare(strict_types=1);

abstract class Dictionary
{
    /** @return iterable<string> */
    abstract protected function neighbours(string $word): iterable;

    /** @return list<string> Empty if no chain exists. */
    public function ladder(string $from, string $to): array
    {
        $ladders = [$from => [$from]];
        for ($queue = [$from]; $queue !== [] && !isset($ladders[$to]);) {
            $word = array_shift($queue);
            foreach ($this->neighbours($word) as $next) {
                if (!isset($ladders[$next])) {
                    $ladders[$next] = [...$ladders[$word], $next];
                    $queue[] = $next;
                }
            }
        }
        return $ladders[$to] ?? [];
    }
}

final class ScanningDictionary extends Dictionary
{
    /** @param list<string> $words */
    public function __construct(private readonly array $words)
    {
    }

    protected function neighbours(string $word): array
    {
        return array_filter($this->words, fn (string $other): bool => differByOneLetter($word, $other));
    }
}

final class IndexedDictionary extends Dictionary
{
    /** @var array<string, list<string>> */
    private array $wordsByPattern = [];

    /** @param list<string> $words */
    public function __construct(array $words)
    {
        foreach ($words as $word) {
            foreach (patterns($word) as $pattern) {
                $this->wordsByPattern[$pattern][] = $word;
            }
        }
    }

    protected function neighbours(string $word): Generator
    {
        foreach (patterns($word) as $pattern) {
            yield from $this->wordsByPattern[$pattern];
        }
    }
}

function differByOneLetter(string $a, string $b): bool
{
    return count(array_diff_assoc(str_split($a), str_split($b))) === 1;
}

/** @return list<string> For "cat": "_at", "c_t" and "ca_". */
function patterns(string $word): array
{
    return array_map(fn (int $at): string => substr_replace($word, '_', $at, 1), range(0, strlen($word) - 1));
}

/** @return list<string> Every word that takes one letter from each set in turn. */
function spell(string $letters, string ...$rest): array
{
    $words = [];
    foreach ($rest === [] ? [''] : spell(...$rest) as $ending) {
        foreach (str_split($letters) as $letter) {
            $words[] = $letter . $ending;
        }
    }
    return $words;
}

$words = spell('bcfhpw', 'aeio', 'lnrs', 'dkmt');
foreach ([new ScanningDictionary($words), new IndexedDictionary($words)] as $dictionary) {
    printf("%-18s  %s\n", $dictionary::class, implode(' > ', $dictionary->ladder('cold', 'warm')));
}
