<?php

declare(strict_types=1);

namespace Profiler\Server;

/** What src/cli/launch/server.c has left beside these scripts. */
final class Settings
{
    public readonly string $token;
    public readonly string $tool;
    public readonly string $folder;
    /** @var list<string> Options of the tool, which say what source a report may hold. */
    public readonly array $sourceOptions;

    public function __construct()
    {
        $fields = explode("\0", rtrim(file_get_contents(__DIR__ . '/settings'), "\0"));

        [$this->token, $this->tool, $this->folder] = $fields;
        $this->sourceOptions = array_slice($fields, 3);
    }
}
