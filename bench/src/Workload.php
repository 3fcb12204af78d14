<?php

declare(strict_types=1);

namespace Bench;

/** A program in bench/workloads, or an Application. */
final class Workload
{
    private const FOLDER = __DIR__ . '/../workloads';
    private const MODULES = [
        'parser' => ['tokenizer', 'ctype'],
        'timeline' => ['pdo', 'pdo_sqlite'],
        'twig' => ['ctype', 'mbstring'],
    ];

    public function __construct(public readonly string $name)
    {
    }

    /** @return list<string> */
    public static function names(string $pattern = '*'): array
    {
        $files = glob(self::FOLDER . "/$pattern.php");
        $names = array_map(static fn (string $file): string => basename($file, '.php'), $files);
        sort($names);
        return $names;
    }

    public function label(): string
    {
        return Application::LABELS[$this->name] ?? "$this->name.php";
    }

    public function path(): string
    {
        return realpath(self::FOLDER . "/$this->name.php");
    }

    /** @return list<string> The PHP modules that it needs. */
    public function modules(): array
    {
        return self::MODULES[$this->name] ?? [];
    }
}
