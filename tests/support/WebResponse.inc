<?php

namespace Support;

/** The answer to a WebRequest. */
final class WebResponse
{
    /** @param list<string> $head the status line, if any, and the headers other than Date */
    private function __construct(public readonly array $head, public readonly string $body)
    {
    }

    public static function parse(string $bytes): ?self
    {
        $parts = explode("\r\n\r\n", $bytes, 2);
        $head = preg_grep('/^Date: /', explode("\r\n", $parts[0]), PREG_GREP_INVERT);
        return isset($parts[1]) ? new self(array_values($head), $parts[1]) : null;
    }

    /** The path in X-Xdebug-Profile-Filename. */
    public function profilePath(): ?string
    {
        $paths = preg_filter('/^X-Xdebug-Profile-Filename: /', '', $this->head);
        return count($paths) > 1 ? throw new Failure('The response names several files') : array_pop($paths);
    }
}
